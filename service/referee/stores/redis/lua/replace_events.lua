-- ARGV holds pairs of an old member and its replacement. Returns how many were still there.
local replaced = 0
for i = 1, #ARGV, 2 do
    local position = redis.call('ZSCORE', KEYS[1], ARGV[i])
    if position then
        -- In this order, since a key that became empty would lose its expiry.
        redis.call('ZADD', KEYS[1], position, ARGV[i + 1])
        redis.call('ZREM', KEYS[1], ARGV[i])
        replaced = replaced + 1
    end
end
return replaced
