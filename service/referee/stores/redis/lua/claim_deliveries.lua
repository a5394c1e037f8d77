-- Returns a member of the feed, and the number of this attempt, for each delivery claimed.
local now, leased_until, limit, oldest = unpack(ARGV)
local claimed = {}
for _, position in ipairs(redis.call('ZRANGEBYSCORE', deliveries, '-inf', now, 'LIMIT', 0, limit)) do
    local member = redis.call('ZRANGEBYSCORE', feed, position, position)[1]
    if member and tonumber(position) >= tonumber(oldest) then
        redis.call('ZADD', deliveries, leased_until, position)
        claimed[#claimed + 1] = {member, redis.call('HINCRBY', history, 'attempts:' .. position, 1)}
    else
        drop_delivery(position)
    end
end
if #claimed > 0 then keep(history, redis.call('PTTL', feed)) end
return claimed
