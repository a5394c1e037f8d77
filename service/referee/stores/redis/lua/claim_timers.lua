local now, leased_until, limit = unpack(ARGV)
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'WITHSCORES', 'LIMIT', 0, limit)
for i = 1, #due, 2 do redis.call('ZADD', KEYS[1], leased_until, due[i]) end
return due
