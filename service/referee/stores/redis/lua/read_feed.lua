local after, oldest, limit = unpack(ARGV)
local since, removed = unpack(redis.call('HMGET', history, 'since', 'last_expired'))
local expired = redis.call('ZREVRANGEBYSCORE', feed, '(' .. oldest, '-inf', 'LIMIT', 0, 1)[1]
return {
    since,
    expired and string.sub(expired, 1, POSITION_LENGTH) or removed,
    redis.call('ZRANGEBYSCORE', feed, '(' .. after, '+inf', 'LIMIT', 0, limit),
}
