-- An owner's newest bandits before a sequence number.
local owner, before, limit = unpack(ARGV)

local page = redis.call('ZRANGE', owned(owner, 'bandits'), '(' .. before, '-inf', 'BYSCORE', 'REV',
  'LIMIT', 0, limit, 'WITHSCORES')
local rows = {}
for at = 1, #page, 2 do
  local record = part_key(owner .. ':' .. page[at], 'record')
  local created_at, pulls = unpack(redis.call('HMGET', record, 'created_at', 'pulls'))
  rows[#rows + 1] = { page[at], page[at + 1], created_at, pulls or 0 }
end
return rows
