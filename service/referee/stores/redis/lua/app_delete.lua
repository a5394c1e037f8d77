local key, match_id, parent = KEYS[9], ARGV[1], ARGV[2]
local head = redis.call('HGET', key, 'head')
if head and head ~= parent then return 0 end
redis.call('DEL', key)
unlist({match_id})
if head then add_events(3) end
redis.pcall('PUBLISH', key, '')
return 1
