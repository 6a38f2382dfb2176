-- With a lease, extend it, save the fields that end ARGV and announce the progress.
-- Without, only ask for orders.
local ref, claim, lease = unpack(ARGV, 1, 3)

if not holds(ref, claim) then
  return reply('lost')
end
if lease ~= '0' then
  redis.call('ZADD', 'solvent:leases', now + lease, ref)
  local job = save(ref, unpack(ARGV, 4))
  announce(job, 'progress', get(job, 'progress'))
end
return reply(get(ref, 'cancel') and 'cancel' or get(ref, 'make_way') and 'make_way' or 'continue')
