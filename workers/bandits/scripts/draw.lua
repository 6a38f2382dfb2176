-- Record the pulls that the caller has chosen, unless it chose from a state that is gone.
-- `seen_changes` is empty if any tallies will do; another design never does.
local ref, revision, seen_changes, key, fingerprint, tags, choices, subjects = unpack(ARGV)
local wanted = #tags / TAG_SIZE
local CHOICE = '<H'

local bandit = open(ref)
if not bandit then
  return nil
end

local function repeat_pulls(first)
  local earlier_tags, slots = {}, {}
  for at = 1, wanted do
    earlier_tags[at], slots[at] = read_pull(bandit, first + at - 1)
  end
  return reply(bandit, revision, 'done', first, table.concat(earlier_tags), slots)
end

local function keep_subjects_on_their_arms(slots)
  local active = redis.call('HGET', bandit.record, 'active')
  for at = 1, wanted do
    local subject = subjects:sub((at - 1) * DIGEST_SIZE + 1, at * DIGEST_SIZE)
    local own = tonumber(recall(bandit, 'subjects', subject))
    if own and active:sub(own + 1, own + 1) == '1' then
      slots[at] = own
    end
    remember(bandit, 'subjects', subject, slots[at])
  end
end

local is_stale = revision ~= bandit.revision
  or seen_changes ~= '' and tonumber(seen_changes) ~= bandit.changes
local refusal, earlier = vet(bandit, key, fingerprint, wanted)
if earlier then
  return repeat_pulls(earlier)
elseif refusal then
  return reply(bandit, revision, refusal)
elseif is_stale then
  return reply(bandit, revision, 'stale')
end

local first, slots, offset = bandit.pulls, {}, 1
for at = 1, wanted do
  slots[at], offset = struct.unpack(CHOICE, choices, offset)
end
if subjects ~= '' then
  keep_subjects_on_their_arms(slots)
end
for _, slot in ipairs(slots) do
  count(bandit, slot, PULLS, 1)
end
append_pulls(bandit, tags, slots)
if key ~= '' then
  remember(bandit, 'keys', key, fingerprint .. first)
end
settle(bandit)
return reply(bandit, revision, 'done', first, tags, slots)
