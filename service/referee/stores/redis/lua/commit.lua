local outcome = compare(KEYS[1])
if outcome then return outcome end
set(KEYS[1])
return 1
