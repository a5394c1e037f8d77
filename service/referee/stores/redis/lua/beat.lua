-- Replaces the heartbeat unless another server just has, and returns the one that stands.
local expected, new, ttl = unpack(ARGV)
local current = redis.call('HGET', KEYS[1], 'beats') or ''
if current ~= expected then return current end
redis.call('HSET', KEYS[1], 'beats', new)
redis.call('EXPIRE', KEYS[1], ttl)
return new
