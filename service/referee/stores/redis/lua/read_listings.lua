-- The summaries of the matches in ARGV. One that has expired or lost the term gives nil.
local now, term = tonumber(ARGV[1]), ARGV[2]
local summaries = {}
for i = 3, #ARGV do
    local summary, its_terms = unpack(redis.call('HMGET', listings, ARGV[i], 'terms:' .. ARGV[i]))
    local is_live = tonumber(redis.call('ZSCORE', expiries, ARGV[i]) or 0) > now
    summaries[i - 2] = is_live and its_terms and string.find(its_terms, term, 1, true) and summary
        or false
end
return summaries
