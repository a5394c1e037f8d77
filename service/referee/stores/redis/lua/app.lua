-- What the scripts for apps share. KEYS starts with one app's keys in one shard.
local timers, terms, listings, expiries, feed, history, deliveries, undelivered = unpack(KEYS, 1, 8)

-- A match's field `terms:ID` in `listings` holds its creation time, and then its terms.
local TIME_LENGTH, TERM_LENGTH = 13, 12
-- A member of `feed` is an event's position, and then the event.
local POSITION_LENGTH = 16

local function position_text(position)
    return string.format('%016.0f', position)
end

-- Makes a key last at least so long. The slack spares most calls the write.
local function keep(key, milliseconds)
    local left = redis.call('PTTL', key)
    if left ~= -2 and left < milliseconds then
        redis.call('PEXPIRE', key, milliseconds + math.min(math.floor(milliseconds / 100), 60000))
    end
end

-- Changes only the terms that differ from the stored ones.
local function index(match_id, new)
    local old = redis.call('HGET', listings, 'terms:' .. match_id) or ''
    if old == new then return end
    local place = string.sub(new ~= '' and new or old, 1, TIME_LENGTH) .. match_id
    local removed, added = {}, {}
    for at = TIME_LENGTH + 1, math.max(#old, #new), TERM_LENGTH do
        local was = string.sub(old, at, at + TERM_LENGTH - 1)
        local is = string.sub(new, at, at + TERM_LENGTH - 1)
        if was ~= is then
            if was ~= '' then removed[#removed + 1] = was .. place end
            if is ~= '' then added[#added + 1], added[#added + 2] = '0', is .. place end
        end
    end
    if #removed > 0 then redis.call('ZREM', terms, unpack(removed)) end
    if #added > 0 then redis.call('ZADD', terms, unpack(added)) end
    redis.call('HSET', listings, 'terms:' .. match_id, new)
end

local function unlist(match_ids)
    for _, match_id in ipairs(match_ids) do
        index(match_id, '')
        redis.call('HDEL', listings, match_id, 'terms:' .. match_id)
    end
    redis.call('ZREM', timers, unpack(match_ids))
    redis.call('ZREM', expiries, unpack(match_ids))
end

local function start_history(now, event_ttl)
    redis.call('HSETNX', history, 'since', now - event_ttl)
end

local function last_position()
    local last = redis.call('ZREVRANGE', feed, 0, 0)[1]
    return last and tonumber(string.sub(last, 1, POSITION_LENGTH)) or 0
end

-- From `first` on, ARGV holds these four, and then the events.
local function add_events(first)
    local now, event_ttl, channel, deliver = unpack(ARGV, first, first + 3)
    if #ARGV < first + 4 then return end
    local position = math.max(now * 1000, last_position() + 1)
    for i = first + 4, #ARGV do
        local text = position_text(position)
        redis.call('ZADD', feed, text, text .. ARGV[i])
        if deliver == '1' then
            redis.call('ZADD', deliveries, now, text)
            redis.call('ZADD', undelivered, text, text)
        end
        position = position + 1
    end
    start_history(now, event_ttl)
    for _, key in ipairs({feed, history, deliveries, undelivered}) do
        keep(key, tonumber(event_ttl))
    end
    redis.pcall('PUBLISH', channel, '')
end

local function drop_delivery(position)
    redis.call('ZREM', deliveries, position)
    redis.call('ZREM', undelivered, position)
    redis.call('HDEL', history, 'attempts:' .. position)
end
