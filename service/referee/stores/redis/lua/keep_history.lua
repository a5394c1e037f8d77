-- Keeps a shard's history until the last thing in any of the app's shards expires.
local now, event_ttl, needed_until = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
if needed_until >= now then
    if not redis.call('HGET', history, 'since') then start_history(now, event_ttl) end
    keep(history, needed_until - now + 1)
elseif redis.call('EXISTS', feed, expiries) == 0 then
    redis.call('DEL', history)
end
