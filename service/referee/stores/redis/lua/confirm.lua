-- Writes the head over itself, so that the WAIT which follows covers the commit.
if redis.call('HGET', KEYS[1], 'head') ~= ARGV[1] then return 0 end
redis.call('HSET', KEYS[1], 'head', ARGV[1])
return 1
