local key = KEYS[1]
local parent, id, document = unpack(ARGV)
local head = redis.call('HGET', key, 'head')
if head ~= parent and head ~= id then return 0 end
redis.call('HSET', key, 'head', id) -- A full Redis refuses this, before anything is deleted.
if head == id then return 1 end
local milliseconds = redis.call('PTTL', key)
redis.call('DEL', key)
-- `packed` lets the last commit be recognised, if its reply was lost and it is sent again.
redis.call('HSET', key, 'head', id, 'match', document, 'packed', parent)
if milliseconds >= 0 then redis.call('EXPIRE', key, math.ceil(milliseconds / 1000)) end
return 1
