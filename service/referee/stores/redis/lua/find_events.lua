-- Searches one page of a feed. Returns the page's last member, and the members that hold the text.
local after, limit, text = unpack(ARGV)
local page = redis.call('ZRANGEBYSCORE', KEYS[1], '(' .. after, '+inf', 'LIMIT', 0, limit)
local found = {}
for _, member in ipairs(page) do
    if string.find(member, text, 1, true) then found[#found + 1] = member end
end
return {page[#page] or false, found}
