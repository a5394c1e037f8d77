local key = KEYS[1]
local parent, id, document = unpack(ARGV)
local head = redis.call('HGET', key, 'head')
if head ~= parent and head ~= id then return 0 end
redis.call('HSET', key, 'head', head) -- A full Redis refuses this, before anything is deleted.
if head == id then return 1 end
-- Not DEL: while its slot migrates, Redis would refuse to write the key again.
local fields = redis.call('HGETALL', key)
for i = 1, #fields, 2 do
    if fields[i] ~= 'head' then redis.call('HDEL', key, fields[i]) end
end
-- `packed` lets the last commit be recognised, if its reply was lost and it is sent again.
redis.call('HSET', key, 'head', id, 'match', document, 'packed', parent)
return 1
