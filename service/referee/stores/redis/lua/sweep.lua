-- Removes up to `limit` expired matches and as many expired events. Returns whether there may be
-- more, and when the last thing in this shard will expire.
local now, event_ttl, limit = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])

local matches = redis.call('ZRANGEBYSCORE', expiries, '-inf', now, 'LIMIT', 0, limit)
if #matches > 0 then unlist(matches) end

local oldest = '(' .. position_text((now - event_ttl) * 1000)
local events = redis.call('ZRANGEBYSCORE', feed, '-inf', oldest, 'LIMIT', 0, limit)
if #events > 0 then
    local last = string.sub(events[#events], 1, POSITION_LENGTH)
    redis.call('ZREMRANGEBYSCORE', feed, '-inf', last)
    for _, position in ipairs(redis.call('ZRANGEBYSCORE', undelivered, '-inf', last)) do
        drop_delivery(position)
    end
    redis.call('HSET', history, 'last_expired', last)
    keep(history, event_ttl)
end

local last_match = tonumber(redis.call('ZREVRANGE', expiries, 0, 0, 'WITHSCORES')[2] or 0)
local last_event = math.floor(last_position() / 1000) + event_ttl
return {#matches == limit or #events == limit, math.max(last_match, last_event)}
