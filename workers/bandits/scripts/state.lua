-- Put before every bandit script, after the job store's `common.lua`.
-- A bandit is known by its `ref`, "OWNER:NAME". The name ends each key, so it may be any text.
--
-- solvent:OWNER:bandits                    zset    names by order of creation
-- solvent:OWNER:bandit:record:NAME         hash    `format`, `design`, `revision`, the fields below
-- solvent:OWNER:bandit:tallies:NAME        string  a TALLY for each slot
-- solvent:OWNER:bandit:log-N:NAME          string  pulls; see `log.lua`
-- solvent:OWNER:bandit:subjects:NAME       hash    digest -> slot; see `memos.lua`
-- solvent:OWNER:bandit:keys:NAME           hash    digest -> fingerprint, number of the first pull
-- solvent:bandit-visits                    zset    refs by when they are next tidied

-- Of all the above, the design's JSON included. Raise it, with a migration, if any of it changes.
local FORMAT_VERSION = '1'

local owners = table.remove(ARGV) -- these two end the arguments of every script
local byte_quota = table.remove(ARGV)

local VISITS = 'solvent:bandit-visits'

-- Copied from the design, so that no script parses it. `active` has a "1" or a "0" for each slot.
local SETTINGS = { 'low', 'high', 'timeout', 'pull_ttl', 'subject_ttl', 'most_pulls' }
-- `changes` rises whenever a tally does. The others are pull numbers, and each is at most the next.
local COUNTERS = { 'changes', 'kept_from', 'timed_out_to', 'overdue_to', 'overtaken_to', 'pulls' }

-- The columns of `Tallies` in `solvers/bandits/tallies.py`.
local TALLY = '<ddddddd'
local PULLS, REPORTED, LATE, OVERDUE, TIMED_OUT, ROUNDED_SUM, ROUNDING = 1, 2, 3, 4, 5, 6, 7
local TALLY_SIZE = struct.size(TALLY)

local function part_key(ref, part)
  return owned(ref, 'bandit:' .. part .. ':' .. id_of(ref))
end

local function read_numbers(bandit, names)
  for at, value in ipairs(redis.call('HMGET', bandit.record, unpack(names))) do
    bandit[names[at]] = tonumber(value) or 0
  end
end

-- Nil if there is no such bandit.
local function open(ref)
  local record = part_key(ref, 'record')
  local format, revision = unpack(redis.call('HMGET', record, 'format', 'revision'))
  if format then
    assert(format == FORMAT_VERSION, 'a newer Solvent stored this bandit')
    local bandit = { ref = ref, record = record, revision = revision, touched = {}, chunks = {} }
    read_numbers(bandit, SETTINGS)
    read_numbers(bandit, COUNTERS)
    return bandit
  end
end

-- An arm's tally, to be changed and then saved.
local function tally_of(bandit, slot)
  if not bandit.touched[slot] then
    local offset = slot * TALLY_SIZE
    local key = part_key(bandit.ref, 'tallies')
    local packed = redis.call('GETRANGE', key, offset, offset + TALLY_SIZE - 1)
    bandit.touched[slot] = { struct.unpack(TALLY, packed) }
  end
  return bandit.touched[slot]
end

local function count(bandit, slot, column, amount)
  local tally = tally_of(bandit, slot)
  tally[column] = tally[column] + amount
end

local function save(bandit)
  if next(bandit.touched) then
    bandit.changes = bandit.changes + 1
  end
  for slot, tally in pairs(bandit.touched) do
    local packed = struct.pack(TALLY, unpack(tally))
    redis.call('SETRANGE', part_key(bandit.ref, 'tallies'), slot * TALLY_SIZE, packed)
  end
  local fields = {}
  for at, name in ipairs(COUNTERS) do
    fields[2 * at - 1], fields[2 * at] = name, bandit[name]
  end
  redis.call('HSET', bandit.record, unpack(fields))
end

-- Every reply brings the caller up to date, so that its next choice needs no reading first.
local function reply(bandit, known_revision, outcome, ...)
  local news = bandit.revision ~= known_revision and redis.call('HGET', bandit.record, 'design')
  local tallies = redis.call('GET', part_key(bandit.ref, 'tallies'))
  return { outcome, bandit.revision, bandit.changes, tallies, news, ... }
end
