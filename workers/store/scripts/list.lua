-- The newest jobs before a sequence number, from the indexes in KEYS.
local before, limit = ARGV[1], tonumber(ARGV[2])

local found = {}
for _, index in ipairs(KEYS) do
  local page = redis.call('ZRANGE', index, '(' .. before, '-inf', 'BYSCORE', 'REV', 'LIMIT', 0, limit, 'WITHSCORES')
  for at = 1, #page, 2 do
    table.insert(found, { ref = page[at], sequence = tonumber(page[at + 1]) })
  end
end
table.sort(found, function(one, other) return one.sequence > other.sequence end)

local jobs = {}
for at = 1, math.min(limit, #found) do
  local ref = found[at].ref
  jobs[at] = { ref, summary(ref) }
end
return jobs
