-- Subjects and idempotency keys. Each kind has a present hash and a former one. Tidying drops the
-- former and retires the present, so that an entry is forgotten with no clock of its own.

local KEY_TTL = 24 * 3600 * 1000
local DIGEST_SIZE = 16
local RECORD_BYTES, MEMO_BYTES = 1000, 80 -- about what Redis takes for them
local PULLS_BETWEEN_MEMORY_CHECKS = 256 -- asking costs more than a pull does

local function recall(bandit, memos, digest)
  return redis.call('HGET', part_key(bandit.ref, memos), digest)
    or redis.call('HGET', part_key(bandit.ref, 'former-' .. memos), digest)
end

local function remember(bandit, memos, digest, value)
  redis.call('HSET', part_key(bandit.ref, memos), digest, value)
end

local function retire_if_due(bandit, memos, ttl)
  local present, former = part_key(bandit.ref, memos), part_key(bandit.ref, 'former-' .. memos)
  local retired_at = redis.call('HGET', bandit.record, memos .. '_retired_at') or 0
  if now >= retired_at + ttl then
    redis.call('UNLINK', former)
    if redis.call('EXISTS', present) == 1 then
      redis.call('RENAME', present, former)
    end
    redis.call('HSET', bandit.record, memos .. '_retired_at', now)
  end
end

local function weigh(bandit)
  local bytes = RECORD_BYTES + redis.call('HSTRLEN', bandit.record, 'design')
    + redis.call('STRLEN', part_key(bandit.ref, 'tallies'))
    + (bandit.pulls - bandit.kept_from) * PULL_SIZE
  for _, memos in ipairs({ 'subjects', 'former-subjects', 'keys', 'former-keys' }) do
    bytes = bytes + MEMO_BYTES * redis.call('HLEN', part_key(bandit.ref, memos))
  end
  set_size(bandit.ref, bandit.record, bytes)
end

-- For a request that wants so many pulls: why it must be refused, or else, if it is a repeat
-- and has had them, nil and the number of the first.
local function vet(bandit, key, fingerprint, wanted)
  local earlier = key ~= '' and recall(bandit, 'keys', key)
  if earlier and earlier:sub(1, DIGEST_SIZE) ~= fingerprint then
    return 'key_reused'
  end
  local first = earlier and tonumber(earlier:sub(DIGEST_SIZE + 1))
  if first and first >= bandit.kept_from then
    return nil, first
  end
  if wanted > bandit.most_pulls then
    return bandit.most_pulls == 0 and 'all_paused' or 'too_many'
  end
  -- A refusal leaves `pulls` as it is, so the next request is checked too.
  local pulls_before_check = (-bandit.pulls) % PULLS_BETWEEN_MEMORY_CHECKS
  local adds_only_a_key = wanted == 0 and key ~= ''
  if wanted > pulls_before_check or adds_only_a_key then
    weigh(bandit)
    return lack_of_room(bandit.ref, 0, byte_quota, owners)
  end
end
