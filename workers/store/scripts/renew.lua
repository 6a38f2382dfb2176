-- With progress, extend the lease and save what is new. Without, only ask for orders.
local ref, claim, lease, progress = unpack(ARGV, 1, 4)

if not holds(ref, claim) then
  return 'lost'
end
if progress ~= '' then
  redis.call('ZADD', 'solvent:leases', now + lease, ref)
  set(ref, 'progress', progress, unpack(ARGV, 5))
  announce(ref, 'progress', progress)
end
return get(ref, 'cancel') and 'cancel' or 'continue'
