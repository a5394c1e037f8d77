local key, creation = KEYS[9], KEYS[10]
local first = 9 + 2 * rewritten
local match_id, new_terms, summary, due_at, creation_value, creation_ttl, now =
    unpack(ARGV, first, first + 6)

local outcome = compare(key)
if outcome then return outcome end
if creation and tonumber(redis.call('HGET', creation, 'expires') or 0) > tonumber(now) then
    return 0
end

set(key)
if creation then
    redis.call('HSET', creation, 'value', creation_value, 'expires', now + 1000 * creation_ttl)
    redis.call('EXPIRE', creation, creation_ttl)
end
index(match_id, new_terms)
redis.call('HSET', listings, match_id, summary)
redis.call('ZADD', expiries, now + 1000 * ttl, match_id)
if due_at ~= '' then redis.call('ZADD', timers, due_at, match_id) end
add_events(first + 6)
for _, kept in ipairs({timers, terms, listings, expiries, history}) do keep(kept, 1000 * ttl) end
if due_at == '' then redis.call('ZREM', timers, match_id) end -- Last, since it may empty the key.
return 1
