local parent = ARGV[1]
if parent ~= '' and (redis.call('HGET', KEYS[1], 'head') or parent) ~= parent then return 0 end
redis.call('DEL', KEYS[1])
redis.pcall('PUBLISH', KEYS[1], '')
return 1
