local ref, revision = unpack(ARGV)

local bandit = open(ref)
return bandit and reply(bandit, revision, settle(bandit) and 'done' or 'unsettled')
