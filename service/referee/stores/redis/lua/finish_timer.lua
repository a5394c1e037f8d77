local match_id, leased_until, due_at = unpack(ARGV)
if tonumber(redis.call('ZSCORE', KEYS[1], match_id)) ~= tonumber(leased_until) then return 0 end
if due_at == '' then return redis.call('ZREM', KEYS[1], match_id) end
return redis.call('ZADD', KEYS[1], due_at, match_id)
