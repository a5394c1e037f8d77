-- The two halves of a commit. ARGV starts with these, and then a version and an entry for each
-- rewritten entry. `entry` and `record` are empty if the commit has none.
local parent, id, version, document, entry, ttl, record, rewritten = unpack(ARGV, 1, 8)

-- Nil if the commit may be written. Otherwise 1 if it has landed before, and 0 if it is refused.
local function compare(key)
    local head = redis.call('HGET', key, 'head') or ''
    if head == parent then return nil end
    local stored_entry, packed_commit = unpack(redis.call('HMGET', key, version, 'packed'))
    if head ~= id and packed_commit ~= id and stored_entry ~= entry then return 0 end
    -- WAIT covers only what its own connection has written, so write something.
    redis.call('HSET', key, 'head', head)
    return 1
end

local function set(key)
    if entry == '' then
        redis.call('HSET', key, 'head', id, 'match', document)
    else
        redis.call('HSET', key, 'head', id, 'match', document, version, entry)
    end
    if record ~= '' then redis.call('HSET', key, record, version) end
    for i = 9, 8 + 2 * rewritten, 2 do
        if redis.call('HGET', key, ARGV[i]) then redis.call('HSET', key, ARGV[i], ARGV[i + 1]) end
    end
    redis.call('EXPIRE', key, ttl)
    redis.pcall('PUBLISH', key, '')
end
