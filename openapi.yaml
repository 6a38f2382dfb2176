info:
  description: Post a problem and get back a checked answer. A body is JSON unless `format` names a file
    format, whatever its Content-Type says, and may be gzipped. Any field of a body may be given in the
    query string instead, a list or an object as JSON.
  title: Solvent
  version: 0.1.0
paths:
  /v1/solve/max-cut:
    post:
      operationId: solveMaxCut
      summary: Split a graph's nodes in two so that the most weight crosses.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MaxCutJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job is queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MaxCutJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: directed
        description: 'Default: what the file says, else false.'
        schema:
          type: boolean
        required: false
      - in: query
        name: weight
        description: The edge attribute or column to use. Null counts each edge as 1.
        schema:
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: header
        description: 'Tables: whether the first row names the columns.'
        schema:
          type: boolean
        required: false
      - in: query
        name: source_column
        description: 'Tables: the column of each edge''s first end.'
        schema:
          type: string
        required: false
      - in: query
        name: target_column
        description: 'Tables: the column of each edge''s second end.'
        schema:
          type: string
        required: false
      - in: query
        name: decimal
        description: 'CSV: the decimal mark.'
        schema:
          type: string
          enum:
          - point
          - comma
        required: false
      - in: query
        name: time_limit
        description: Seconds, preparation included. Held to 5% + 50 ms.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: deadline
        description: Seconds from submission, waiting included. The solve gets the rest.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: max_steps
        description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740992
        required: false
      - in: query
        name: seed
        description: Drawn and reported if absent.
        schema:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
        required: false
      - in: query
        name: stop_at
        description: Stop at an objective this good.
        schema:
          type: number
        required: false
      - in: query
        name: temperature
        description: 'For `metropolis`, in the objective''s units. Default: from the input.'
        schema:
          type: number
          minimum: 1.0e-300
        required: false
      - in: query
        name: initial_temperature
        description: 'For `annealing`. Default: from the input.'
        schema:
          type: number
          minimum: 1.0e-300
        required: false
      - in: query
        name: final_temperature
        description: 'For `annealing`. Default: from the input.'
        schema:
          type: number
          minimum: 1.0e-300
        required: false
      - in: query
        name: schedule
        description: 'For `annealing`. Default: from the input.'
        schema:
          type: string
          enum:
          - geometric
          - linear
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - descent
          - metropolis
          - annealing
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
          - csv
          - edgelist
          - graphml
          - gml
          - dimacs
          - metis
          - mtx
          - gset
        required: false
      - in: query
        name: instance
        description: A stored problem's id, in place of the problem.
        schema:
          type: string
        required: false
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same job; with another request, 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MaxCutRequest'
            example:
              edges:
              - - a
                - b
                - 3
              - - b
                - c
                - 2
              - - c
                - a
                - 1
              - - c
                - d
                - 4
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, edgelist, graphml, gml, dimacs, metis, mtx, gset.'
  /v1/solve/hopfield:
    post:
      operationId: solveHopfield
      summary: 'Find a stable configuration: w > 0 wants opposite states, w < 0 equal ones.'
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HopfieldJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job is queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HopfieldJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: directed
        description: 'Default: what the file says, else false.'
        schema:
          type: boolean
        required: false
      - in: query
        name: weight
        description: The edge attribute or column to use. Null counts each edge as 1.
        schema:
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: header
        description: 'Tables: whether the first row names the columns.'
        schema:
          type: boolean
        required: false
      - in: query
        name: source_column
        description: 'Tables: the column of each edge''s first end.'
        schema:
          type: string
        required: false
      - in: query
        name: target_column
        description: 'Tables: the column of each edge''s second end.'
        schema:
          type: string
        required: false
      - in: query
        name: decimal
        description: 'CSV: the decimal mark.'
        schema:
          type: string
          enum:
          - point
          - comma
        required: false
      - in: query
        name: time_limit
        description: Seconds, preparation included. Held to 5% + 50 ms.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: deadline
        description: Seconds from submission, waiting included. The solve gets the rest.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: max_steps
        description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740992
        required: false
      - in: query
        name: seed
        description: Drawn and reported if absent.
        schema:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
        required: false
      - in: query
        name: stop_at
        description: Stop at an objective this good.
        schema:
          type: number
        required: false
      - in: query
        name: temperature
        description: 'For `metropolis`, in the objective''s units. Default: from the input.'
        schema:
          type: number
          minimum: 1.0e-300
        required: false
      - in: query
        name: initial_temperature
        description: 'For `annealing`. Default: from the input.'
        schema:
          type: number
          minimum: 1.0e-300
        required: false
      - in: query
        name: final_temperature
        description: 'For `annealing`. Default: from the input.'
        schema:
          type: number
          minimum: 1.0e-300
        required: false
      - in: query
        name: schedule
        description: 'For `annealing`. Default: from the input.'
        schema:
          type: string
          enum:
          - geometric
          - linear
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - state-flipping
          - metropolis
          - annealing
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
          - csv
          - edgelist
          - graphml
          - gml
          - dimacs
          - metis
          - mtx
          - gset
        required: false
      - in: query
        name: instance
        description: A stored problem's id, in place of the problem.
        schema:
          type: string
        required: false
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same job; with another request, 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HopfieldRequest'
            example:
              edges:
              - - a
                - b
                - -10
              - - a
                - c
                - 8
              - - b
                - c
                - -1
              - - c
                - d
                - -4
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, edgelist, graphml, gml, dimacs, metis, mtx, gset.'
  /v1/solve/qubo:
    post:
      operationId: solveQubo
      summary: Minimise or maximise a quadratic function of binary or spin variables.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuboJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job is queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuboJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: offset
        description: Added to the objective.
        schema:
          type: number
        required: false
      - in: query
        name: vartype
        description: 0 or 1 (the default), or -1 or 1.
        schema:
          type: string
          enum:
          - binary
          - spin
        required: false
      - in: query
        name: sense
        description: Default `min`.
        schema:
          type: string
          enum:
          - min
          - max
        required: false
      - in: query
        name: time_limit
        description: Seconds, preparation included. Held to 5% + 50 ms.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: deadline
        description: Seconds from submission, waiting included. The solve gets the rest.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: max_steps
        description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740992
        required: false
      - in: query
        name: seed
        description: Drawn and reported if absent.
        schema:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
        required: false
      - in: query
        name: stop_at
        description: Stop at an objective this good.
        schema:
          type: number
        required: false
      - in: query
        name: temperature
        description: 'For `metropolis`, in the objective''s units. Default: from the input.'
        schema:
          type: number
          minimum: 1.0e-300
        required: false
      - in: query
        name: initial_temperature
        description: 'For `annealing`. Default: from the input.'
        schema:
          type: number
          minimum: 1.0e-300
        required: false
      - in: query
        name: final_temperature
        description: 'For `annealing`. Default: from the input.'
        schema:
          type: number
          minimum: 1.0e-300
        required: false
      - in: query
        name: schedule
        description: 'For `annealing`. Default: from the input.'
        schema:
          type: string
          enum:
          - geometric
          - linear
        required: false
      - in: query
        name: solutions
        description: Also return this many best distinct solutions, as `ranked`.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - descent
          - metropolis
          - annealing
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
          - dimod
          - qbsolv
          - biqmac
        required: false
      - in: query
        name: instance
        description: A stored problem's id, in place of the problem.
        schema:
          type: string
        required: false
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same job; with another request, 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuboRequest'
            example:
              linear:
              - - x
                - -1
              - - y
                - -2
              - - z
                - -2
              quadratic:
              - - x
                - y
                - 2
              - - y
                - z
                - 3
              offset: 1
          text/plain:
            schema:
              type: string
              description: 'With `format`: qbsolv, biqmac.'
  /v1/solve/game-graph:
    post:
      operationId: solveGameGraph
      summary: The best move in a game of your own, given as a tree or a graph of states.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameGraphJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job is queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameGraphJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: time_limit
        description: Seconds, preparation included. Held to 5% + 50 ms.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: deadline
        description: Seconds from submission, waiting included. The solve gets the rest.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: max_steps
        description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740992
        required: false
      - in: query
        name: seed
        description: Drawn and reported if absent.
        schema:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
        required: false
      - in: query
        name: stop_at
        description: Stop at an objective this good.
        schema:
          type: number
        required: false
      - in: query
        name: depth
        description: Look this many plies ahead.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: c
        description: UCB1's exploration, for `mcts`.
        schema:
          type: number
          minimum: 0.0
          maximum: 1000000.0
        required: false
      - in: query
        name: plain
        description: The textbook algorithm, with no enhancement.
        schema:
          type: boolean
        required: false
      - in: query
        name: level
        description: Below 10, the default, it makes mistakes on purpose.
        schema:
          type: integer
          minimum: 1
          maximum: 10
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      - in: query
        name: instance
        description: A stored problem's id, in place of the problem.
        schema:
          type: string
        required: false
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same job; with another request, 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameGraphRequest'
            example:
              tree:
              - - 3
                - 12
                - 8
              - - 2
                - 4
                - 6
              - - 14
                - 5
                - 2
  /v1/solve/connect-four:
    post:
      operationId: solveConnectFour
      summary: The best move in Connect Four, with its exact score when that is in reach.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConnectFourJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job is queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConnectFourJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: width
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: height
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: time_limit
        description: Seconds, preparation included. Held to 5% + 50 ms.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: deadline
        description: Seconds from submission, waiting included. The solve gets the rest.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: max_steps
        description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740992
        required: false
      - in: query
        name: seed
        description: Drawn and reported if absent.
        schema:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
        required: false
      - in: query
        name: stop_at
        description: Stop at an objective this good.
        schema:
          type: number
        required: false
      - in: query
        name: depth
        description: Look this many plies ahead.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: c
        description: UCB1's exploration, for `mcts`.
        schema:
          type: number
          minimum: 0.0
          maximum: 1000000.0
        required: false
      - in: query
        name: plain
        description: The textbook algorithm, with no enhancement.
        schema:
          type: boolean
        required: false
      - in: query
        name: level
        description: Below 10, the default, it makes mistakes on purpose.
        schema:
          type: integer
          minimum: 1
          maximum: 10
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same job; with another request, 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConnectFourRequest'
            example:
              moves: '4453'
  /v1/solve/tic-tac-toe:
    post:
      operationId: solveTicTacToe
      summary: The best move in tic-tac-toe.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TicTacToeJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job is queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TicTacToeJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: width
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: height
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: k
        description: How many in a row.
        schema:
          type: integer
          minimum: 2
          maximum: 19
        required: false
      - in: query
        name: gravity
        description: Stones fall to the lowest free row.
        schema:
          type: boolean
        required: false
      - in: query
        name: misere
        description: k in a row loses.
        schema:
          type: boolean
        required: false
      - in: query
        name: exact_length
        description: More than k in a row does not count.
        schema:
          type: boolean
        required: false
      - in: query
        name: time_limit
        description: Seconds, preparation included. Held to 5% + 50 ms.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: deadline
        description: Seconds from submission, waiting included. The solve gets the rest.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: max_steps
        description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740992
        required: false
      - in: query
        name: seed
        description: Drawn and reported if absent.
        schema:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
        required: false
      - in: query
        name: stop_at
        description: Stop at an objective this good.
        schema:
          type: number
        required: false
      - in: query
        name: depth
        description: Look this many plies ahead.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: c
        description: UCB1's exploration, for `mcts`.
        schema:
          type: number
          minimum: 0.0
          maximum: 1000000.0
        required: false
      - in: query
        name: plain
        description: The textbook algorithm, with no enhancement.
        schema:
          type: boolean
        required: false
      - in: query
        name: level
        description: Below 10, the default, it makes mistakes on purpose.
        schema:
          type: integer
          minimum: 1
          maximum: 10
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same job; with another request, 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TicTacToeRequest'
            example:
              board:
              - X..
              - .O.
              - ..X
  /v1/solve/gomoku:
    post:
      operationId: solveGomoku
      summary: 'The best move in gomoku: five in a row.'
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GomokuJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job is queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GomokuJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: width
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: height
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: k
        description: How many in a row.
        schema:
          type: integer
          minimum: 2
          maximum: 19
        required: false
      - in: query
        name: gravity
        description: Stones fall to the lowest free row.
        schema:
          type: boolean
        required: false
      - in: query
        name: misere
        description: k in a row loses.
        schema:
          type: boolean
        required: false
      - in: query
        name: exact_length
        description: More than k in a row does not count.
        schema:
          type: boolean
        required: false
      - in: query
        name: time_limit
        description: Seconds, preparation included. Held to 5% + 50 ms.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: deadline
        description: Seconds from submission, waiting included. The solve gets the rest.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: max_steps
        description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740992
        required: false
      - in: query
        name: seed
        description: Drawn and reported if absent.
        schema:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
        required: false
      - in: query
        name: stop_at
        description: Stop at an objective this good.
        schema:
          type: number
        required: false
      - in: query
        name: depth
        description: Look this many plies ahead.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: c
        description: UCB1's exploration, for `mcts`.
        schema:
          type: number
          minimum: 0.0
          maximum: 1000000.0
        required: false
      - in: query
        name: plain
        description: The textbook algorithm, with no enhancement.
        schema:
          type: boolean
        required: false
      - in: query
        name: level
        description: Below 10, the default, it makes mistakes on purpose.
        schema:
          type: integer
          minimum: 1
          maximum: 10
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same job; with another request, 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GomokuRequest'
            example:
              moves:
              - h8
              - h9
              - i8
              - i9
              - j8
              - a1
  /v1/solve/k-in-a-row:
    post:
      operationId: solveKInARow
      summary: The best move in any game of k in a row.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KInARowJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job is queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KInARowJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: width
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: height
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: k
        description: How many in a row.
        schema:
          type: integer
          minimum: 2
          maximum: 19
        required: false
      - in: query
        name: gravity
        description: Stones fall to the lowest free row.
        schema:
          type: boolean
        required: false
      - in: query
        name: misere
        description: k in a row loses.
        schema:
          type: boolean
        required: false
      - in: query
        name: exact_length
        description: More than k in a row does not count.
        schema:
          type: boolean
        required: false
      - in: query
        name: time_limit
        description: Seconds, preparation included. Held to 5% + 50 ms.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: deadline
        description: Seconds from submission, waiting included. The solve gets the rest.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: max_steps
        description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740992
        required: false
      - in: query
        name: seed
        description: Drawn and reported if absent.
        schema:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
        required: false
      - in: query
        name: stop_at
        description: Stop at an objective this good.
        schema:
          type: number
        required: false
      - in: query
        name: depth
        description: Look this many plies ahead.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: c
        description: UCB1's exploration, for `mcts`.
        schema:
          type: number
          minimum: 0.0
          maximum: 1000000.0
        required: false
      - in: query
        name: plain
        description: The textbook algorithm, with no enhancement.
        schema:
          type: boolean
        required: false
      - in: query
        name: level
        description: Below 10, the default, it makes mistakes on purpose.
        schema:
          type: integer
          minimum: 1
          maximum: 10
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same job; with another request, 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KInARowRequest'
            example:
              width: 4
              height: 4
              k: 3
              moves:
              - b2
              - a1
  /v1/solve/othello:
    post:
      operationId: solveOthello
      summary: The best move in Othello, with the final disc difference when that is in reach.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OthelloJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job is queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OthelloJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: size
        description: 'Default: the `board`''s, or 8.'
        schema:
          type: integer
          enum:
          - 4
          - 6
          - 8
        required: false
      - in: query
        name: time_limit
        description: Seconds, preparation included. Held to 5% + 50 ms.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: deadline
        description: Seconds from submission, waiting included. The solve gets the rest.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: max_steps
        description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740992
        required: false
      - in: query
        name: seed
        description: Drawn and reported if absent.
        schema:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
        required: false
      - in: query
        name: stop_at
        description: Stop at an objective this good.
        schema:
          type: number
        required: false
      - in: query
        name: depth
        description: Look this many plies ahead.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: c
        description: UCB1's exploration, for `mcts`.
        schema:
          type: number
          minimum: 0.0
          maximum: 1000000.0
        required: false
      - in: query
        name: plain
        description: The textbook algorithm, with no enhancement.
        schema:
          type: boolean
        required: false
      - in: query
        name: level
        description: Below 10, the default, it makes mistakes on purpose.
        schema:
          type: integer
          minimum: 1
          maximum: 10
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same job; with another request, 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OthelloRequest'
            example:
              moves:
              - f5
              - d6
              - c3
  /v1/solve/hex:
    post:
      operationId: solveHex
      summary: The best move in Hex. X joins top and bottom.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HexJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job is queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HexJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: size
        description: 'Default: the `board`''s, or 11.'
        schema:
          type: integer
          minimum: 2
          maximum: 19
        required: false
      - in: query
        name: swap
        description: O may answer the first stone with `swap`.
        schema:
          type: boolean
        required: false
      - in: query
        name: time_limit
        description: Seconds, preparation included. Held to 5% + 50 ms.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: deadline
        description: Seconds from submission, waiting included. The solve gets the rest.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: max_steps
        description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740992
        required: false
      - in: query
        name: seed
        description: Drawn and reported if absent.
        schema:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
        required: false
      - in: query
        name: stop_at
        description: Stop at an objective this good.
        schema:
          type: number
        required: false
      - in: query
        name: depth
        description: Look this many plies ahead.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: c
        description: UCB1's exploration, for `mcts`.
        schema:
          type: number
          minimum: 0.0
          maximum: 1000000.0
        required: false
      - in: query
        name: plain
        description: The textbook algorithm, with no enhancement.
        schema:
          type: boolean
        required: false
      - in: query
        name: level
        description: Below 10, the default, it makes mistakes on purpose.
        schema:
          type: integer
          minimum: 1
          maximum: 10
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same job; with another request, 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HexRequest'
            example:
              moves:
              - f6
              - g4
  /v1/solve/go:
    post:
      operationId: solveGo
      summary: The best move in Go, with area scoring and positional superko.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job is queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: size
        description: 'Default: the `board`''s, or 9.'
        schema:
          type: integer
          minimum: 2
          maximum: 19
        required: false
      - in: query
        name: komi
        description: 'Default: the record''s, or 7.5.'
        schema:
          type: number
          minimum: -400.0
          maximum: 400.0
        required: false
      - in: query
        name: time_limit
        description: Seconds, preparation included. Held to 5% + 50 ms.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: deadline
        description: Seconds from submission, waiting included. The solve gets the rest.
        schema:
          type: number
          minimum: 0.0
        required: false
      - in: query
        name: max_steps
        description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740992
        required: false
      - in: query
        name: seed
        description: Drawn and reported if absent.
        schema:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
        required: false
      - in: query
        name: stop_at
        description: Stop at an objective this good.
        schema:
          type: number
        required: false
      - in: query
        name: depth
        description: Look this many plies ahead.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: c
        description: UCB1's exploration, for `mcts`.
        schema:
          type: number
          minimum: 0.0
          maximum: 1000000.0
        required: false
      - in: query
        name: plain
        description: The textbook algorithm, with no enhancement.
        schema:
          type: boolean
        required: false
      - in: query
        name: level
        description: Below 10, the default, it makes mistakes on purpose.
        schema:
          type: integer
          minimum: 1
          maximum: 10
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
          - sgf
        required: false
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same job; with another request, 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GoRequest'
            example:
              moves:
              - E5
              - C4
              - F3
          text/plain:
            schema:
              type: string
              description: 'With `format`: sgf.'
  /v1/check/max-cut:
    post:
      operationId: checkMaxCut
      summary: Check a max-cut solution, by code that shares nothing with the solver.
      tags:
      - check
      responses:
        '200':
          description: The verdict, valid or not.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: directed
        description: 'Default: what the file says, else false.'
        schema:
          type: boolean
        required: false
      - in: query
        name: weight
        description: The edge attribute or column to use. Null counts each edge as 1.
        schema:
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: header
        description: 'Tables: whether the first row names the columns.'
        schema:
          type: boolean
        required: false
      - in: query
        name: source_column
        description: 'Tables: the column of each edge''s first end.'
        schema:
          type: string
        required: false
      - in: query
        name: target_column
        description: 'Tables: the column of each edge''s second end.'
        schema:
          type: string
        required: false
      - in: query
        name: decimal
        description: 'CSV: the decimal mark.'
        schema:
          type: string
          enum:
          - point
          - comma
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
          - csv
          - edgelist
          - graphml
          - gml
          - dimacs
          - metis
          - mtx
          - gset
        required: false
      - in: query
        name: instance
        description: A stored problem's id, in place of the problem.
        schema:
          type: string
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MaxCutCheck'
            example:
              edges:
              - - a
                - b
                - 3
              - - b
                - c
                - 2
              - - c
                - a
                - 1
              - - c
                - d
                - 4
              solution:
                sides:
                - - a
                  - c
                - - b
                  - d
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, edgelist, graphml, gml, dimacs, metis, mtx, gset.'
  /v1/check/hopfield:
    post:
      operationId: checkHopfield
      summary: Check a hopfield solution, by code that shares nothing with the solver.
      tags:
      - check
      responses:
        '200':
          description: The verdict, valid or not.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: directed
        description: 'Default: what the file says, else false.'
        schema:
          type: boolean
        required: false
      - in: query
        name: weight
        description: The edge attribute or column to use. Null counts each edge as 1.
        schema:
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: header
        description: 'Tables: whether the first row names the columns.'
        schema:
          type: boolean
        required: false
      - in: query
        name: source_column
        description: 'Tables: the column of each edge''s first end.'
        schema:
          type: string
        required: false
      - in: query
        name: target_column
        description: 'Tables: the column of each edge''s second end.'
        schema:
          type: string
        required: false
      - in: query
        name: decimal
        description: 'CSV: the decimal mark.'
        schema:
          type: string
          enum:
          - point
          - comma
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
          - csv
          - edgelist
          - graphml
          - gml
          - dimacs
          - metis
          - mtx
          - gset
        required: false
      - in: query
        name: instance
        description: A stored problem's id, in place of the problem.
        schema:
          type: string
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HopfieldCheck'
            example:
              edges:
              - - a
                - b
                - -10
              - - a
                - c
                - 8
              - - b
                - c
                - -1
              - - c
                - d
                - -4
              solution:
                positive:
                - a
                - b
                negative:
                - c
                - d
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, edgelist, graphml, gml, dimacs, metis, mtx, gset.'
  /v1/check/qubo:
    post:
      operationId: checkQubo
      summary: Check a qubo solution, by code that shares nothing with the solver.
      tags:
      - check
      responses:
        '200':
          description: The verdict, valid or not.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: offset
        description: Added to the objective.
        schema:
          type: number
        required: false
      - in: query
        name: vartype
        description: 0 or 1 (the default), or -1 or 1.
        schema:
          type: string
          enum:
          - binary
          - spin
        required: false
      - in: query
        name: sense
        description: Default `min`.
        schema:
          type: string
          enum:
          - min
          - max
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
          - dimod
          - qbsolv
          - biqmac
        required: false
      - in: query
        name: instance
        description: A stored problem's id, in place of the problem.
        schema:
          type: string
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuboCheck'
            example:
              linear:
              - - x
                - -1
              - - y
                - -2
              - - z
                - -2
              quadratic:
              - - x
                - y
                - 2
              - - y
                - z
                - 3
              offset: 1
              solution:
                variables:
                - x
                - y
                - z
                values:
                - 1
                - 0
                - 1
          text/plain:
            schema:
              type: string
              description: 'With `format`: qbsolv, biqmac.'
  /v1/games/game-graph/position:
    post:
      operationId: describeGameGraph
      summary: The board, legal moves and winner of a game-graph position.
      tags:
      - games
      responses:
        '200':
          description: The position.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
      parameters:
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameGraphProblem'
            example:
              tree:
              - - 3
                - 12
                - 8
              - - 2
                - 4
                - 6
              - - 14
                - 5
                - 2
  /v1/games/connect-four/position:
    post:
      operationId: describeConnectFour
      summary: The board, legal moves and winner of a connect-four position.
      tags:
      - games
      responses:
        '200':
          description: The position.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
      parameters:
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: width
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: height
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConnectFourProblem'
            example:
              moves: '4453'
  /v1/games/tic-tac-toe/position:
    post:
      operationId: describeTicTacToe
      summary: The board, legal moves and winner of a tic-tac-toe position.
      tags:
      - games
      responses:
        '200':
          description: The position.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
      parameters:
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: width
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: height
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: k
        description: How many in a row.
        schema:
          type: integer
          minimum: 2
          maximum: 19
        required: false
      - in: query
        name: gravity
        description: Stones fall to the lowest free row.
        schema:
          type: boolean
        required: false
      - in: query
        name: misere
        description: k in a row loses.
        schema:
          type: boolean
        required: false
      - in: query
        name: exact_length
        description: More than k in a row does not count.
        schema:
          type: boolean
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TicTacToeProblem'
            example:
              board:
              - X..
              - .O.
              - ..X
  /v1/games/gomoku/position:
    post:
      operationId: describeGomoku
      summary: The board, legal moves and winner of a gomoku position.
      tags:
      - games
      responses:
        '200':
          description: The position.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
      parameters:
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: width
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: height
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: k
        description: How many in a row.
        schema:
          type: integer
          minimum: 2
          maximum: 19
        required: false
      - in: query
        name: gravity
        description: Stones fall to the lowest free row.
        schema:
          type: boolean
        required: false
      - in: query
        name: misere
        description: k in a row loses.
        schema:
          type: boolean
        required: false
      - in: query
        name: exact_length
        description: More than k in a row does not count.
        schema:
          type: boolean
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GomokuProblem'
            example:
              moves:
              - h8
              - h9
              - i8
              - i9
              - j8
              - a1
  /v1/games/k-in-a-row/position:
    post:
      operationId: describeKInARow
      summary: The board, legal moves and winner of a k-in-a-row position.
      tags:
      - games
      responses:
        '200':
          description: The position.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
      parameters:
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: width
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: height
        description: 'Default: the `board`''s, or the game''s.'
        schema:
          type: integer
          minimum: 1
          maximum: 19
        required: false
      - in: query
        name: k
        description: How many in a row.
        schema:
          type: integer
          minimum: 2
          maximum: 19
        required: false
      - in: query
        name: gravity
        description: Stones fall to the lowest free row.
        schema:
          type: boolean
        required: false
      - in: query
        name: misere
        description: k in a row loses.
        schema:
          type: boolean
        required: false
      - in: query
        name: exact_length
        description: More than k in a row does not count.
        schema:
          type: boolean
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KInARowProblem'
            example:
              width: 4
              height: 4
              k: 3
              moves:
              - b2
              - a1
  /v1/games/othello/position:
    post:
      operationId: describeOthello
      summary: The board, legal moves and winner of a othello position.
      tags:
      - games
      responses:
        '200':
          description: The position.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
      parameters:
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: size
        description: 'Default: the `board`''s, or 8.'
        schema:
          type: integer
          enum:
          - 4
          - 6
          - 8
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OthelloProblem'
            example:
              moves:
              - f5
              - d6
              - c3
  /v1/games/hex/position:
    post:
      operationId: describeHex
      summary: The board, legal moves and winner of a hex position.
      tags:
      - games
      responses:
        '200':
          description: The position.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
      parameters:
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: size
        description: 'Default: the `board`''s, or 11.'
        schema:
          type: integer
          minimum: 2
          maximum: 19
        required: false
      - in: query
        name: swap
        description: O may answer the first stone with `swap`.
        schema:
          type: boolean
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HexProblem'
            example:
              moves:
              - f6
              - g4
  /v1/games/go/position:
    post:
      operationId: describeGo
      summary: The board, legal moves and winner of a go position.
      tags:
      - games
      responses:
        '200':
          description: The position.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
      parameters:
      - in: query
        name: to_move
        description: With `board`, where its counts do not tell.
        schema:
          type: string
          enum:
          - x
          - o
        required: false
      - in: query
        name: size
        description: 'Default: the `board`''s, or 9.'
        schema:
          type: integer
          minimum: 2
          maximum: 19
        required: false
      - in: query
        name: komi
        description: 'Default: the record''s, or 7.5.'
        schema:
          type: number
          minimum: -400.0
          maximum: 400.0
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
          - sgf
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GoProblem'
            example:
              moves:
              - E5
              - C4
              - F3
          text/plain:
            schema:
              type: string
              description: 'With `format`: sgf.'
  /v1/instances/{kind}:
    get:
      operationId: list_instances
      summary: List a kind's instances, newest first.
      tags:
      - instances
      responses:
        '200':
          description: A page.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InstancePage'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          pattern: ^[1-9][0-9]{0,14}\Z
        required: false
    parameters:
    - in: path
      name: kind
      schema:
        type: string
      required: true
  /v1/instances/{kind}/{id}:
    get:
      operationId: get_instance
      summary: Get an instance's size and the options that it keeps.
      tags:
      - instances
      responses:
        '200':
          description: The instance.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Instance'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
    parameters:
    - in: path
      name: kind
      schema:
        type: string
      required: true
    - in: path
      name: id
      schema:
        type: string
      required: true
    delete:
      operationId: delete_instance
      summary: Delete an instance.
      description: Jobs that were made from it still run.
      tags:
      - instances
      responses:
        '204':
          description: The instance is gone.
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
  /v1/instances/max-cut:
    post:
      operationId: storeMaxCut
      summary: Store a max-cut problem.
      tags:
      - instances
      responses:
        '201':
          description: Solve it with `instance`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Instance'
          headers:
            Location:
              description: The instance's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: directed
        description: 'Default: what the file says, else false.'
        schema:
          type: boolean
        required: false
      - in: query
        name: weight
        description: The edge attribute or column to use. Null counts each edge as 1.
        schema:
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: header
        description: 'Tables: whether the first row names the columns.'
        schema:
          type: boolean
        required: false
      - in: query
        name: source_column
        description: 'Tables: the column of each edge''s first end.'
        schema:
          type: string
        required: false
      - in: query
        name: target_column
        description: 'Tables: the column of each edge''s second end.'
        schema:
          type: string
        required: false
      - in: query
        name: decimal
        description: 'CSV: the decimal mark.'
        schema:
          type: string
          enum:
          - point
          - comma
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
          - csv
          - edgelist
          - graphml
          - gml
          - dimacs
          - metis
          - mtx
          - gset
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MaxCutProblem'
            example:
              edges:
              - - a
                - b
                - 3
              - - b
                - c
                - 2
              - - c
                - a
                - 1
              - - c
                - d
                - 4
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, edgelist, graphml, gml, dimacs, metis, mtx, gset.'
  /v1/instances/hopfield:
    post:
      operationId: storeHopfield
      summary: Store a hopfield problem.
      tags:
      - instances
      responses:
        '201':
          description: Solve it with `instance`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Instance'
          headers:
            Location:
              description: The instance's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: directed
        description: 'Default: what the file says, else false.'
        schema:
          type: boolean
        required: false
      - in: query
        name: weight
        description: The edge attribute or column to use. Null counts each edge as 1.
        schema:
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: header
        description: 'Tables: whether the first row names the columns.'
        schema:
          type: boolean
        required: false
      - in: query
        name: source_column
        description: 'Tables: the column of each edge''s first end.'
        schema:
          type: string
        required: false
      - in: query
        name: target_column
        description: 'Tables: the column of each edge''s second end.'
        schema:
          type: string
        required: false
      - in: query
        name: decimal
        description: 'CSV: the decimal mark.'
        schema:
          type: string
          enum:
          - point
          - comma
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
          - csv
          - edgelist
          - graphml
          - gml
          - dimacs
          - metis
          - mtx
          - gset
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HopfieldProblem'
            example:
              edges:
              - - a
                - b
                - -10
              - - a
                - c
                - 8
              - - b
                - c
                - -1
              - - c
                - d
                - -4
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, edgelist, graphml, gml, dimacs, metis, mtx, gset.'
  /v1/instances/qubo:
    post:
      operationId: storeQubo
      summary: Store a qubo problem.
      tags:
      - instances
      responses:
        '201':
          description: Solve it with `instance`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Instance'
          headers:
            Location:
              description: The instance's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: offset
        description: Added to the objective.
        schema:
          type: number
        required: false
      - in: query
        name: vartype
        description: 0 or 1 (the default), or -1 or 1.
        schema:
          type: string
          enum:
          - binary
          - spin
        required: false
      - in: query
        name: sense
        description: Default `min`.
        schema:
          type: string
          enum:
          - min
          - max
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
          - dimod
          - qbsolv
          - biqmac
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuboProblem'
            example:
              linear:
              - - x
                - -1
              - - y
                - -2
              - - z
                - -2
              quadratic:
              - - x
                - y
                - 2
              - - y
                - z
                - 3
              offset: 1
          text/plain:
            schema:
              type: string
              description: 'With `format`: qbsolv, biqmac.'
  /v1/instances/game-graph:
    post:
      operationId: storeGameGraph
      summary: Store a game-graph problem.
      tags:
      - instances
      responses:
        '201':
          description: Solve it with `instance`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Instance'
          headers:
            Location:
              description: The instance's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameGraphProblem'
            example:
              tree:
              - - 3
                - 12
                - 8
              - - 2
                - 4
                - 6
              - - 14
                - 5
                - 2
  /v1/jobs:
    get:
      operationId: list_jobs
      summary: List jobs, newest first, without their solutions.
      tags:
      - jobs
      responses:
        '200':
          description: A page.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobPage'
        '403':
          $ref: '#/components/responses/Error403'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          pattern: ^[1-9][0-9]{0,14}\Z
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        required: false
      - in: query
        name: kind
        schema:
          type: string
          enum:
          - max-cut
          - hopfield
          - qubo
          - game-graph
          - connect-four
          - tic-tac-toe
          - gomoku
          - k-in-a-row
          - othello
          - hex
          - go
        required: false
  /v1/jobs/{id}:
    get:
      operationId: get_job
      summary: Get a job, with its result once it has ended.
      tags:
      - jobs
      responses:
        '200':
          description: The job.
          content:
            application/json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/MaxCutJob'
                - $ref: '#/components/schemas/HopfieldJob'
                - $ref: '#/components/schemas/QuboJob'
                - $ref: '#/components/schemas/GameGraphJob'
                - $ref: '#/components/schemas/ConnectFourJob'
                - $ref: '#/components/schemas/TicTacToeJob'
                - $ref: '#/components/schemas/GomokuJob'
                - $ref: '#/components/schemas/KInARowJob'
                - $ref: '#/components/schemas/OthelloJob'
                - $ref: '#/components/schemas/HexJob'
                - $ref: '#/components/schemas/GoJob'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
    parameters:
    - in: path
      name: id
      schema:
        type: string
      required: true
    delete:
      operationId: delete_job
      summary: Cancel a job and forget it.
      tags:
      - jobs
      responses:
        '204':
          description: The job is gone.
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
  /v1/jobs/{id}/result:
    get:
      operationId: get_result
      summary: Get the result alone; while the job runs, the best so far.
      tags:
      - jobs
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                anyOf:
                - $ref: '#/components/schemas/MaxCutResult'
                - $ref: '#/components/schemas/HopfieldResult'
                - $ref: '#/components/schemas/QuboResult'
                - $ref: '#/components/schemas/GameGraphResult'
                - $ref: '#/components/schemas/ConnectFourResult'
                - $ref: '#/components/schemas/TicTacToeResult'
                - $ref: '#/components/schemas/GomokuResult'
                - $ref: '#/components/schemas/KInARowResult'
                - $ref: '#/components/schemas/OthelloResult'
                - $ref: '#/components/schemas/HexResult'
                - $ref: '#/components/schemas/GoResult'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
    parameters:
    - in: path
      name: id
      schema:
        type: string
      required: true
  /v1/jobs/{id}/cancel:
    post:
      operationId: cancel_job
      summary: Stop a job and keep its best answer.
      description: A job that has already ended is left as it is.
      tags:
      - jobs
      responses:
        '200':
          description: The job has ended.
          content:
            application/json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/MaxCutJob'
                - $ref: '#/components/schemas/HopfieldJob'
                - $ref: '#/components/schemas/QuboJob'
                - $ref: '#/components/schemas/GameGraphJob'
                - $ref: '#/components/schemas/ConnectFourJob'
                - $ref: '#/components/schemas/TicTacToeJob'
                - $ref: '#/components/schemas/GomokuJob'
                - $ref: '#/components/schemas/KInARowJob'
                - $ref: '#/components/schemas/OthelloJob'
                - $ref: '#/components/schemas/HexJob'
                - $ref: '#/components/schemas/GoJob'
        '202':
          description: It is stopping.
          content:
            application/json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/MaxCutJob'
                - $ref: '#/components/schemas/HopfieldJob'
                - $ref: '#/components/schemas/QuboJob'
                - $ref: '#/components/schemas/GameGraphJob'
                - $ref: '#/components/schemas/ConnectFourJob'
                - $ref: '#/components/schemas/TicTacToeJob'
                - $ref: '#/components/schemas/GomokuJob'
                - $ref: '#/components/schemas/KInARowJob'
                - $ref: '#/components/schemas/OthelloJob'
                - $ref: '#/components/schemas/HexJob'
                - $ref: '#/components/schemas/GoJob'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the job to end.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
    parameters:
    - in: path
      name: id
      schema:
        type: string
      required: true
  /v1/jobs/{id}/events:
    get:
      operationId: follow_job
      summary: Follow a job by server-sent events.
      description: '`status` carries the id, status and attempts, `progress` the job''s progress, and
        `done` the whole job. If the stream closes before `done`, connect again with `Last-Event-ID`.'
      tags:
      - jobs
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema:
                type: string
        '204':
          description: '`Last-Event-ID` is that of `done`.'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: string
    parameters:
    - in: path
      name: id
      schema:
        type: string
      required: true
  /v1/kinds:
    get:
      operationId: list_kinds
      summary: List the kinds of problem, each with its algorithms, formats, limits and an example.
      tags:
      - about
      responses:
        '200':
          description: Every kind.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KindList'
        '403':
          $ref: '#/components/responses/Error403'
  /healthz:
    get:
      operationId: health
      summary: Whether the API is alive.
      tags:
      - about
      responses:
        '200':
          description: The API is alive.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '403':
          $ref: '#/components/responses/Error403'
  /readyz:
    get:
      operationId: readiness
      summary: Whether Redis answers and a worker is serving.
      tags:
      - about
      responses:
        '200':
          description: Jobs can be solved.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '403':
          $ref: '#/components/responses/Error403'
        '503':
          $ref: '#/components/responses/Error503'
openapi: 3.1.0
components:
  schemas:
    Fault:
      type: object
      properties:
        message:
          type: string
        field:
          type: string
        index:
          type: integer
          description: In the field's array, from 0.
        line:
          type: integer
          description: In the body, from 1.
      required:
      - message
      additionalProperties: false
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - detail
      - errors
      - status
      - title
      - type
      additionalProperties: false
    MaxCutSolution:
      type: object
      properties:
        sides:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: array
            items:
              type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            description: The nodes on one side. The first side holds the graph's first node.
      required:
      - sides
      additionalProperties: false
    MaxCutRequest:
      type: object
      properties:
        edges:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - number
                - object
              minItems: 2
              maxItems: 3
            - type: object
              required:
              - source
              - target
              properties:
                source:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                target:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                weight:
                  type: number
          description: Each `[u, v]`, `[u, v, weight]`, `[u, v, {attributes}]` or an object.
        links:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - number
                - object
              minItems: 2
              maxItems: 3
            - type: object
              required:
              - source
              - target
              properties:
                source:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                target:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                weight:
                  type: number
          description: The name for `edges` in older networkx output.
        nodes:
          type: array
          items:
            anyOf:
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type: object
              required:
              - id
              properties:
                id:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
          description: Needed only for nodes with no edge, or to set their order.
        directed:
          type: boolean
          description: 'Default: what the file says, else false.'
        multigraph:
          type: boolean
          description: As networkx writes it.
        graph:
          type:
          - object
          - array
          description: As networkx writes it.
        weight:
          type:
          - string
          - 'null'
          description: The edge attribute or column to use. Null counts each edge as 1.
        header:
          type: boolean
          description: 'Tables: whether the first row names the columns.'
        source_column:
          type: string
          description: 'Tables: the column of each edge''s first end.'
        target_column:
          type: string
          description: 'Tables: the column of each edge''s second end.'
        decimal:
          type: string
          enum:
          - point
          - comma
          description: 'CSV: the decimal mark.'
        time_limit:
          type: number
          minimum: 0.0
          description: Seconds, preparation included. Held to 5% + 50 ms.
        deadline:
          type: number
          minimum: 0.0
          description: Seconds from submission, waiting included. The solve gets the rest.
        max_steps:
          type: integer
          minimum: 1
          maximum: 9007199254740992
          description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        seed:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
          description: Drawn and reported if absent.
        stop_at:
          type: number
          description: Stop at an objective this good.
        temperature:
          type: number
          minimum: 1.0e-300
          description: 'For `metropolis`, in the objective''s units. Default: from the input.'
        initial_temperature:
          type: number
          minimum: 1.0e-300
          description: 'For `annealing`. Default: from the input.'
        final_temperature:
          type: number
          minimum: 1.0e-300
          description: 'For `annealing`. Default: from the input.'
        schedule:
          type: string
          enum:
          - geometric
          - linear
          description: 'For `annealing`. Default: from the input.'
        algorithm:
          type: string
          enum:
          - auto
          - descent
          - metropolis
          - annealing
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          - csv
          - edgelist
          - graphml
          - gml
          - dimacs
          - metis
          - mtx
          - gset
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
        initial:
          description: Start here. The result is never worse.
          $ref: '#/components/schemas/MaxCutSolution'
      additionalProperties: false
    Progress:
      type: object
      properties:
        phase:
          type: string
          enum:
          - compiling
          - preparing
          - solving
        fraction:
          type: number
          description: Of the time or steps allowed.
        objective:
          type:
          - number
          - 'null'
        steps:
          type: integer
      required:
      - fraction
      - objective
      - phase
      - steps
      additionalProperties: false
    MaxCutResult:
      type: object
      properties:
        objective:
          type:
          - number
          - 'null'
          description: Recomputed from the solution.
        bound:
          type:
          - number
          - 'null'
          description: 'Proved: no solution is better.'
        optimal:
          type: boolean
          description: True only when proved.
        stop_reason:
          description: Null while the search goes on.
          type:
          - string
          - 'null'
          enum:
          - finished
          - time_limit
          - max_steps
          - stop_at
          - memory_limit
          - cancelled
          - null
        algorithm:
          type: string
          description: What ran.
        seed:
          type: integer
        steps:
          type: integer
        seconds:
          type: number
          description: Preparation in, compiling out.
        warnings:
          type: array
          items:
            type: string
        solution:
          $ref: '#/components/schemas/MaxCutSolution'
      required:
      - algorithm
      - bound
      - objective
      - optimal
      - seconds
      - seed
      - solution
      - steps
      - stop_reason
      - warnings
      additionalProperties: false
    MaxCutJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - max-cut
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        attempts:
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
        result:
          description: Null until the job ends, and if it ended before it began.
          anyOf:
          - $ref: '#/components/schemas/MaxCutResult'
          - type: 'null'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - attempts
      - created_at
      - error
      - finished_at
      - id
      - kind
      - progress
      - result
      - started_at
      - status
      additionalProperties: false
    HopfieldSolution:
      type: object
      properties:
        positive:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: The nodes in state +1.
        negative:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: The nodes in state -1.
        stable:
          type: boolean
          description: Whether every node is satisfied.
        flips:
          type: integer
          description: The flips that state flipping made, alone or at the end.
      required:
      - negative
      - positive
      additionalProperties: false
    HopfieldRequest:
      type: object
      properties:
        edges:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - number
                - object
              minItems: 2
              maxItems: 3
            - type: object
              required:
              - source
              - target
              properties:
                source:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                target:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                weight:
                  type: number
          description: Each `[u, v]`, `[u, v, weight]`, `[u, v, {attributes}]` or an object.
        links:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - number
                - object
              minItems: 2
              maxItems: 3
            - type: object
              required:
              - source
              - target
              properties:
                source:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                target:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                weight:
                  type: number
          description: The name for `edges` in older networkx output.
        nodes:
          type: array
          items:
            anyOf:
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type: object
              required:
              - id
              properties:
                id:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
          description: Needed only for nodes with no edge, or to set their order.
        directed:
          type: boolean
          description: 'Default: what the file says, else false.'
        multigraph:
          type: boolean
          description: As networkx writes it.
        graph:
          type:
          - object
          - array
          description: As networkx writes it.
        weight:
          type:
          - string
          - 'null'
          description: The edge attribute or column to use. Null counts each edge as 1.
        header:
          type: boolean
          description: 'Tables: whether the first row names the columns.'
        source_column:
          type: string
          description: 'Tables: the column of each edge''s first end.'
        target_column:
          type: string
          description: 'Tables: the column of each edge''s second end.'
        decimal:
          type: string
          enum:
          - point
          - comma
          description: 'CSV: the decimal mark.'
        time_limit:
          type: number
          minimum: 0.0
          description: Seconds, preparation included. Held to 5% + 50 ms.
        deadline:
          type: number
          minimum: 0.0
          description: Seconds from submission, waiting included. The solve gets the rest.
        max_steps:
          type: integer
          minimum: 1
          maximum: 9007199254740992
          description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        seed:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
          description: Drawn and reported if absent.
        stop_at:
          type: number
          description: Stop at an objective this good.
        temperature:
          type: number
          minimum: 1.0e-300
          description: 'For `metropolis`, in the objective''s units. Default: from the input.'
        initial_temperature:
          type: number
          minimum: 1.0e-300
          description: 'For `annealing`. Default: from the input.'
        final_temperature:
          type: number
          minimum: 1.0e-300
          description: 'For `annealing`. Default: from the input.'
        schedule:
          type: string
          enum:
          - geometric
          - linear
          description: 'For `annealing`. Default: from the input.'
        algorithm:
          type: string
          enum:
          - auto
          - state-flipping
          - metropolis
          - annealing
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          - csv
          - edgelist
          - graphml
          - gml
          - dimacs
          - metis
          - mtx
          - gset
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
        initial:
          description: Start here. The result is never worse.
          $ref: '#/components/schemas/HopfieldSolution'
      additionalProperties: false
    HopfieldResult:
      type: object
      properties:
        objective:
          type:
          - number
          - 'null'
          description: Recomputed from the solution.
        bound:
          type:
          - number
          - 'null'
          description: 'Proved: no solution is better.'
        optimal:
          type: boolean
          description: True only when proved.
        stop_reason:
          description: Null while the search goes on.
          type:
          - string
          - 'null'
          enum:
          - finished
          - time_limit
          - max_steps
          - stop_at
          - memory_limit
          - cancelled
          - null
        algorithm:
          type: string
          description: What ran.
        seed:
          type: integer
        steps:
          type: integer
        seconds:
          type: number
          description: Preparation in, compiling out.
        warnings:
          type: array
          items:
            type: string
        solution:
          $ref: '#/components/schemas/HopfieldSolution'
      required:
      - algorithm
      - bound
      - objective
      - optimal
      - seconds
      - seed
      - solution
      - steps
      - stop_reason
      - warnings
      additionalProperties: false
    HopfieldJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - hopfield
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        attempts:
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
        result:
          description: Null until the job ends, and if it ended before it began.
          anyOf:
          - $ref: '#/components/schemas/HopfieldResult'
          - type: 'null'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - attempts
      - created_at
      - error
      - finished_at
      - id
      - kind
      - progress
      - result
      - started_at
      - status
      additionalProperties: false
    RankedValues:
      type: object
      properties:
        objective:
          type: number
        values:
          type: array
          items:
            type: integer
            enum:
            - -1
            - 0
            - 1
          description: In the order of `variables`.
      required:
      - objective
      - values
      additionalProperties: false
    QuboSolution:
      type: object
      properties:
        variables:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: 'Always in a result. In a request, default: the problem''s order.'
        values:
          type: array
          items:
            type: integer
            enum:
            - -1
            - 0
            - 1
          description: In the order of `variables`.
        ranked:
          type: array
          description: 'With `solutions`: distinct ones, best first, this one among them.'
          items:
            $ref: '#/components/schemas/RankedValues'
        ranked_optimal:
          type: boolean
          description: Whether no other solution beats one in `ranked`.
      required:
      - values
      additionalProperties: false
    QuboRequest:
      type: object
      properties:
        linear:
          type: array
          items:
            type: array
            prefixItems:
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type: number
            minItems: 2
            maxItems: 2
          description: Each `[variable, bias]`. Repeats add.
        quadratic:
          type: array
          items:
            type: array
            prefixItems:
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type: number
            minItems: 3
            maxItems: 3
          description: Each `[u, v, bias]`. (u, v) and (v, u) add.
        matrix:
          type: array
          items:
            type: array
            items:
              type: number
          description: Q in x'Qx, in place of the terms.
        variables:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: Variables in their order, unused ones too; or the matrix's rows.
        offset:
          type: number
          description: Added to the objective.
        vartype:
          type: string
          enum:
          - binary
          - spin
          description: 0 or 1 (the default), or -1 or 1.
        sense:
          type: string
          enum:
          - min
          - max
          description: Default `min`.
        type:
          type: string
          enum:
          - BinaryQuadraticModel
          description: As dimod writes it.
        version:
          type: object
          description: As dimod writes it.
          additionalProperties: {}
        use_bytes:
          type: boolean
          enum:
          - false
          description: As dimod writes it.
        index_type:
          type: string
          description: As dimod writes it.
        bias_type:
          type: string
          description: As dimod writes it.
        info:
          type: object
          description: As dimod writes it.
          additionalProperties: {}
        num_variables:
          type: integer
          description: As dimod writes it.
        num_interactions:
          type: integer
          description: As dimod writes it.
        variable_type:
          type: string
          enum:
          - binary
          - spin
          description: As dimod writes it.
        variable_labels:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: As dimod writes it.
        linear_biases:
          type: array
          items:
            type: number
          description: As dimod writes it.
        quadratic_biases:
          type: array
          items:
            type: number
          description: As dimod writes it.
        quadratic_head:
          type: array
          items:
            type: integer
            minimum: 0
          description: As dimod writes it.
        quadratic_tail:
          type: array
          items:
            type: integer
            minimum: 0
          description: As dimod writes it.
        time_limit:
          type: number
          minimum: 0.0
          description: Seconds, preparation included. Held to 5% + 50 ms.
        deadline:
          type: number
          minimum: 0.0
          description: Seconds from submission, waiting included. The solve gets the rest.
        max_steps:
          type: integer
          minimum: 1
          maximum: 9007199254740992
          description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        seed:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
          description: Drawn and reported if absent.
        stop_at:
          type: number
          description: Stop at an objective this good.
        temperature:
          type: number
          minimum: 1.0e-300
          description: 'For `metropolis`, in the objective''s units. Default: from the input.'
        initial_temperature:
          type: number
          minimum: 1.0e-300
          description: 'For `annealing`. Default: from the input.'
        final_temperature:
          type: number
          minimum: 1.0e-300
          description: 'For `annealing`. Default: from the input.'
        schedule:
          type: string
          enum:
          - geometric
          - linear
          description: 'For `annealing`. Default: from the input.'
        solutions:
          type: integer
          minimum: 1
          maximum: 1000
          description: Also return this many best distinct solutions, as `ranked`.
        algorithm:
          type: string
          enum:
          - auto
          - descent
          - metropolis
          - annealing
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          - dimod
          - qbsolv
          - biqmac
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
        initial:
          description: Start here. The result is never worse.
          $ref: '#/components/schemas/QuboSolution'
      additionalProperties: false
    QuboResult:
      type: object
      properties:
        objective:
          type:
          - number
          - 'null'
          description: Recomputed from the solution.
        bound:
          type:
          - number
          - 'null'
          description: 'Proved: no solution is better.'
        optimal:
          type: boolean
          description: True only when proved.
        stop_reason:
          description: Null while the search goes on.
          type:
          - string
          - 'null'
          enum:
          - finished
          - time_limit
          - max_steps
          - stop_at
          - memory_limit
          - cancelled
          - null
        algorithm:
          type: string
          description: What ran.
        seed:
          type: integer
        steps:
          type: integer
        seconds:
          type: number
          description: Preparation in, compiling out.
        warnings:
          type: array
          items:
            type: string
        solution:
          $ref: '#/components/schemas/QuboSolution'
      required:
      - algorithm
      - bound
      - objective
      - optimal
      - seconds
      - seed
      - solution
      - steps
      - stop_reason
      - warnings
      additionalProperties: false
    QuboJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - qubo
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        attempts:
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
        result:
          description: Null until the job ends, and if it ended before it began.
          anyOf:
          - $ref: '#/components/schemas/QuboResult'
          - type: 'null'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - attempts
      - created_at
      - error
      - finished_at
      - id
      - kind
      - progress
      - result
      - started_at
      - status
      additionalProperties: false
    GameGraphRequest:
      type: object
      properties:
        tree:
          type:
          - array
          - number
          description: Nested lists, with numbers at the leaves. MAX moves first.
        states:
          type: array
          items:
            type: object
            required:
            - id
            properties:
              id:
                type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              player:
                type: string
                enum:
                - max
                - min
              moves:
                type: array
                items:
                  type: array
                  prefixItems:
                  - type:
                    - string
                    - number
                    - array
                    description: Returned exactly as sent.
                  - type:
                    - string
                    - number
                    - array
                    description: Returned exactly as sent.
                  minItems: 2
                  maxItems: 2
              value:
                type: number
                description: 'For MAX: the result if there are no moves, else a guess.'
          description: Each with its `player` and its `moves`, as `[name, next state]`.
        root:
          type:
          - string
          - number
          - array
          description: 'The state to move from. Default: the first.'
        time_limit:
          type: number
          minimum: 0.0
          description: Seconds, preparation included. Held to 5% + 50 ms.
        deadline:
          type: number
          minimum: 0.0
          description: Seconds from submission, waiting included. The solve gets the rest.
        max_steps:
          type: integer
          minimum: 1
          maximum: 9007199254740992
          description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        seed:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
          description: Drawn and reported if absent.
        stop_at:
          type: number
          description: Stop at an objective this good.
        depth:
          type: integer
          minimum: 1
          maximum: 200
          description: Look this many plies ahead.
        c:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: UCB1's exploration, for `mcts`.
        plain:
          type: boolean
          description: The textbook algorithm, with no enhancement.
        level:
          type: integer
          minimum: 1
          maximum: 10
          description: Below 10, the default, it makes mistakes on purpose.
        algorithm:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
      additionalProperties: false
    Candidate:
      type: object
      properties:
        move:
          type:
          - string
          - number
          - array
        value:
          type: number
        visits:
          type: integer
          description: Simulations or nodes.
        at_most:
          type: boolean
          description: The move may be worse than `value`.
      required:
      - at_most
      - move
      - value
      - visits
      additionalProperties: false
    Position:
      type: object
      properties:
        board:
          type:
          - array
          - 'null'
          description: Rows from the top.
          items:
            type: string
        to_move:
          type: string
        legal_moves:
          type: array
          items:
            type:
            - string
            - number
            - array
        game_over:
          type: boolean
        winner:
          type:
          - string
          - 'null'
          description: Null for a draw too.
      required:
      - board
      - game_over
      - legal_moves
      - to_move
      - winner
      additionalProperties: false
    Move:
      type: object
      properties:
        move:
          type:
          - string
          - number
          - array
          - 'null'
          description: Null if the game is over.
        value:
          type: number
          description: From -1 to 1, for the mover.
        outcome:
          type:
          - string
          - 'null'
          enum:
          - win
          - draw
          - loss
          - null
          description: For the mover; null unless proved.
        score:
          type:
          - integer
          - 'null'
          description: If solved exactly.
        line:
          type: array
          description: The play expected.
          items:
            type:
            - string
            - number
            - array
        candidates:
          type: array
          description: Best first.
          items:
            $ref: '#/components/schemas/Candidate'
        position:
          description: After the move.
          $ref: '#/components/schemas/Position'
        depth:
          type: integer
          description: Of minimax's or alpha-beta's last pass, if it stopped short.
        leaves:
          type: integer
          description: Read by minimax, or by plain alpha-beta.
      required:
      - candidates
      - line
      - move
      - outcome
      - position
      - score
      - value
      additionalProperties: false
    GameGraphResult:
      type: object
      properties:
        objective:
          type:
          - number
          - 'null'
          description: Recomputed from the solution.
        bound:
          type:
          - number
          - 'null'
          description: 'Proved: no solution is better.'
        optimal:
          type: boolean
          description: True only when proved.
        stop_reason:
          description: Null while the search goes on.
          type:
          - string
          - 'null'
          enum:
          - finished
          - time_limit
          - max_steps
          - stop_at
          - memory_limit
          - cancelled
          - null
        algorithm:
          type: string
          description: What ran.
        seed:
          type: integer
        steps:
          type: integer
        seconds:
          type: number
          description: Preparation in, compiling out.
        warnings:
          type: array
          items:
            type: string
        solution:
          $ref: '#/components/schemas/Move'
      required:
      - algorithm
      - bound
      - objective
      - optimal
      - seconds
      - seed
      - solution
      - steps
      - stop_reason
      - warnings
      additionalProperties: false
    GameGraphJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - game-graph
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        attempts:
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
        result:
          description: Null until the job ends, and if it ended before it began.
          anyOf:
          - $ref: '#/components/schemas/GameGraphResult'
          - type: 'null'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - attempts
      - created_at
      - error
      - finished_at
      - id
      - kind
      - progress
      - result
      - started_at
      - status
      additionalProperties: false
    ConnectFourRequest:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        width:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        height:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        time_limit:
          type: number
          minimum: 0.0
          description: Seconds, preparation included. Held to 5% + 50 ms.
        deadline:
          type: number
          minimum: 0.0
          description: Seconds from submission, waiting included. The solve gets the rest.
        max_steps:
          type: integer
          minimum: 1
          maximum: 9007199254740992
          description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        seed:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
          description: Drawn and reported if absent.
        stop_at:
          type: number
          description: Stop at an objective this good.
        depth:
          type: integer
          minimum: 1
          maximum: 200
          description: Look this many plies ahead.
        c:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: UCB1's exploration, for `mcts`.
        plain:
          type: boolean
          description: The textbook algorithm, with no enhancement.
        level:
          type: integer
          minimum: 1
          maximum: 10
          description: Below 10, the default, it makes mistakes on purpose.
        algorithm:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    ConnectFourResult:
      type: object
      properties:
        objective:
          type:
          - number
          - 'null'
          description: Recomputed from the solution.
        bound:
          type:
          - number
          - 'null'
          description: 'Proved: no solution is better.'
        optimal:
          type: boolean
          description: True only when proved.
        stop_reason:
          description: Null while the search goes on.
          type:
          - string
          - 'null'
          enum:
          - finished
          - time_limit
          - max_steps
          - stop_at
          - memory_limit
          - cancelled
          - null
        algorithm:
          type: string
          description: What ran.
        seed:
          type: integer
        steps:
          type: integer
        seconds:
          type: number
          description: Preparation in, compiling out.
        warnings:
          type: array
          items:
            type: string
        solution:
          $ref: '#/components/schemas/Move'
      required:
      - algorithm
      - bound
      - objective
      - optimal
      - seconds
      - seed
      - solution
      - steps
      - stop_reason
      - warnings
      additionalProperties: false
    ConnectFourJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - connect-four
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        attempts:
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
        result:
          description: Null until the job ends, and if it ended before it began.
          anyOf:
          - $ref: '#/components/schemas/ConnectFourResult'
          - type: 'null'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - attempts
      - created_at
      - error
      - finished_at
      - id
      - kind
      - progress
      - result
      - started_at
      - status
      additionalProperties: false
    TicTacToeRequest:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        width:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        height:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        k:
          type: integer
          minimum: 2
          maximum: 19
          description: How many in a row.
        gravity:
          type: boolean
          description: Stones fall to the lowest free row.
        misere:
          type: boolean
          description: k in a row loses.
        exact_length:
          type: boolean
          description: More than k in a row does not count.
        time_limit:
          type: number
          minimum: 0.0
          description: Seconds, preparation included. Held to 5% + 50 ms.
        deadline:
          type: number
          minimum: 0.0
          description: Seconds from submission, waiting included. The solve gets the rest.
        max_steps:
          type: integer
          minimum: 1
          maximum: 9007199254740992
          description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        seed:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
          description: Drawn and reported if absent.
        stop_at:
          type: number
          description: Stop at an objective this good.
        depth:
          type: integer
          minimum: 1
          maximum: 200
          description: Look this many plies ahead.
        c:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: UCB1's exploration, for `mcts`.
        plain:
          type: boolean
          description: The textbook algorithm, with no enhancement.
        level:
          type: integer
          minimum: 1
          maximum: 10
          description: Below 10, the default, it makes mistakes on purpose.
        algorithm:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    TicTacToeResult:
      type: object
      properties:
        objective:
          type:
          - number
          - 'null'
          description: Recomputed from the solution.
        bound:
          type:
          - number
          - 'null'
          description: 'Proved: no solution is better.'
        optimal:
          type: boolean
          description: True only when proved.
        stop_reason:
          description: Null while the search goes on.
          type:
          - string
          - 'null'
          enum:
          - finished
          - time_limit
          - max_steps
          - stop_at
          - memory_limit
          - cancelled
          - null
        algorithm:
          type: string
          description: What ran.
        seed:
          type: integer
        steps:
          type: integer
        seconds:
          type: number
          description: Preparation in, compiling out.
        warnings:
          type: array
          items:
            type: string
        solution:
          $ref: '#/components/schemas/Move'
      required:
      - algorithm
      - bound
      - objective
      - optimal
      - seconds
      - seed
      - solution
      - steps
      - stop_reason
      - warnings
      additionalProperties: false
    TicTacToeJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - tic-tac-toe
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        attempts:
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
        result:
          description: Null until the job ends, and if it ended before it began.
          anyOf:
          - $ref: '#/components/schemas/TicTacToeResult'
          - type: 'null'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - attempts
      - created_at
      - error
      - finished_at
      - id
      - kind
      - progress
      - result
      - started_at
      - status
      additionalProperties: false
    GomokuRequest:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        width:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        height:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        k:
          type: integer
          minimum: 2
          maximum: 19
          description: How many in a row.
        gravity:
          type: boolean
          description: Stones fall to the lowest free row.
        misere:
          type: boolean
          description: k in a row loses.
        exact_length:
          type: boolean
          description: More than k in a row does not count.
        time_limit:
          type: number
          minimum: 0.0
          description: Seconds, preparation included. Held to 5% + 50 ms.
        deadline:
          type: number
          minimum: 0.0
          description: Seconds from submission, waiting included. The solve gets the rest.
        max_steps:
          type: integer
          minimum: 1
          maximum: 9007199254740992
          description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        seed:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
          description: Drawn and reported if absent.
        stop_at:
          type: number
          description: Stop at an objective this good.
        depth:
          type: integer
          minimum: 1
          maximum: 200
          description: Look this many plies ahead.
        c:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: UCB1's exploration, for `mcts`.
        plain:
          type: boolean
          description: The textbook algorithm, with no enhancement.
        level:
          type: integer
          minimum: 1
          maximum: 10
          description: Below 10, the default, it makes mistakes on purpose.
        algorithm:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    GomokuResult:
      type: object
      properties:
        objective:
          type:
          - number
          - 'null'
          description: Recomputed from the solution.
        bound:
          type:
          - number
          - 'null'
          description: 'Proved: no solution is better.'
        optimal:
          type: boolean
          description: True only when proved.
        stop_reason:
          description: Null while the search goes on.
          type:
          - string
          - 'null'
          enum:
          - finished
          - time_limit
          - max_steps
          - stop_at
          - memory_limit
          - cancelled
          - null
        algorithm:
          type: string
          description: What ran.
        seed:
          type: integer
        steps:
          type: integer
        seconds:
          type: number
          description: Preparation in, compiling out.
        warnings:
          type: array
          items:
            type: string
        solution:
          $ref: '#/components/schemas/Move'
      required:
      - algorithm
      - bound
      - objective
      - optimal
      - seconds
      - seed
      - solution
      - steps
      - stop_reason
      - warnings
      additionalProperties: false
    GomokuJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - gomoku
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        attempts:
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
        result:
          description: Null until the job ends, and if it ended before it began.
          anyOf:
          - $ref: '#/components/schemas/GomokuResult'
          - type: 'null'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - attempts
      - created_at
      - error
      - finished_at
      - id
      - kind
      - progress
      - result
      - started_at
      - status
      additionalProperties: false
    KInARowRequest:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        width:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        height:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        k:
          type: integer
          minimum: 2
          maximum: 19
          description: How many in a row.
        gravity:
          type: boolean
          description: Stones fall to the lowest free row.
        misere:
          type: boolean
          description: k in a row loses.
        exact_length:
          type: boolean
          description: More than k in a row does not count.
        time_limit:
          type: number
          minimum: 0.0
          description: Seconds, preparation included. Held to 5% + 50 ms.
        deadline:
          type: number
          minimum: 0.0
          description: Seconds from submission, waiting included. The solve gets the rest.
        max_steps:
          type: integer
          minimum: 1
          maximum: 9007199254740992
          description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        seed:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
          description: Drawn and reported if absent.
        stop_at:
          type: number
          description: Stop at an objective this good.
        depth:
          type: integer
          minimum: 1
          maximum: 200
          description: Look this many plies ahead.
        c:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: UCB1's exploration, for `mcts`.
        plain:
          type: boolean
          description: The textbook algorithm, with no enhancement.
        level:
          type: integer
          minimum: 1
          maximum: 10
          description: Below 10, the default, it makes mistakes on purpose.
        algorithm:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    KInARowResult:
      type: object
      properties:
        objective:
          type:
          - number
          - 'null'
          description: Recomputed from the solution.
        bound:
          type:
          - number
          - 'null'
          description: 'Proved: no solution is better.'
        optimal:
          type: boolean
          description: True only when proved.
        stop_reason:
          description: Null while the search goes on.
          type:
          - string
          - 'null'
          enum:
          - finished
          - time_limit
          - max_steps
          - stop_at
          - memory_limit
          - cancelled
          - null
        algorithm:
          type: string
          description: What ran.
        seed:
          type: integer
        steps:
          type: integer
        seconds:
          type: number
          description: Preparation in, compiling out.
        warnings:
          type: array
          items:
            type: string
        solution:
          $ref: '#/components/schemas/Move'
      required:
      - algorithm
      - bound
      - objective
      - optimal
      - seconds
      - seed
      - solution
      - steps
      - stop_reason
      - warnings
      additionalProperties: false
    KInARowJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - k-in-a-row
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        attempts:
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
        result:
          description: Null until the job ends, and if it ended before it began.
          anyOf:
          - $ref: '#/components/schemas/KInARowResult'
          - type: 'null'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - attempts
      - created_at
      - error
      - finished_at
      - id
      - kind
      - progress
      - result
      - started_at
      - status
      additionalProperties: false
    OthelloRequest:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        size:
          type: integer
          enum:
          - 4
          - 6
          - 8
          description: 'Default: the `board`''s, or 8.'
        time_limit:
          type: number
          minimum: 0.0
          description: Seconds, preparation included. Held to 5% + 50 ms.
        deadline:
          type: number
          minimum: 0.0
          description: Seconds from submission, waiting included. The solve gets the rest.
        max_steps:
          type: integer
          minimum: 1
          maximum: 9007199254740992
          description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        seed:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
          description: Drawn and reported if absent.
        stop_at:
          type: number
          description: Stop at an objective this good.
        depth:
          type: integer
          minimum: 1
          maximum: 200
          description: Look this many plies ahead.
        c:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: UCB1's exploration, for `mcts`.
        plain:
          type: boolean
          description: The textbook algorithm, with no enhancement.
        level:
          type: integer
          minimum: 1
          maximum: 10
          description: Below 10, the default, it makes mistakes on purpose.
        algorithm:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    OthelloResult:
      type: object
      properties:
        objective:
          type:
          - number
          - 'null'
          description: Recomputed from the solution.
        bound:
          type:
          - number
          - 'null'
          description: 'Proved: no solution is better.'
        optimal:
          type: boolean
          description: True only when proved.
        stop_reason:
          description: Null while the search goes on.
          type:
          - string
          - 'null'
          enum:
          - finished
          - time_limit
          - max_steps
          - stop_at
          - memory_limit
          - cancelled
          - null
        algorithm:
          type: string
          description: What ran.
        seed:
          type: integer
        steps:
          type: integer
        seconds:
          type: number
          description: Preparation in, compiling out.
        warnings:
          type: array
          items:
            type: string
        solution:
          $ref: '#/components/schemas/Move'
      required:
      - algorithm
      - bound
      - objective
      - optimal
      - seconds
      - seed
      - solution
      - steps
      - stop_reason
      - warnings
      additionalProperties: false
    OthelloJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - othello
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        attempts:
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
        result:
          description: Null until the job ends, and if it ended before it began.
          anyOf:
          - $ref: '#/components/schemas/OthelloResult'
          - type: 'null'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - attempts
      - created_at
      - error
      - finished_at
      - id
      - kind
      - progress
      - result
      - started_at
      - status
      additionalProperties: false
    HexRequest:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        size:
          type: integer
          minimum: 2
          maximum: 19
          description: 'Default: the `board`''s, or 11.'
        swap:
          type: boolean
          description: O may answer the first stone with `swap`.
        time_limit:
          type: number
          minimum: 0.0
          description: Seconds, preparation included. Held to 5% + 50 ms.
        deadline:
          type: number
          minimum: 0.0
          description: Seconds from submission, waiting included. The solve gets the rest.
        max_steps:
          type: integer
          minimum: 1
          maximum: 9007199254740992
          description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        seed:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
          description: Drawn and reported if absent.
        stop_at:
          type: number
          description: Stop at an objective this good.
        depth:
          type: integer
          minimum: 1
          maximum: 200
          description: Look this many plies ahead.
        c:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: UCB1's exploration, for `mcts`.
        plain:
          type: boolean
          description: The textbook algorithm, with no enhancement.
        level:
          type: integer
          minimum: 1
          maximum: 10
          description: Below 10, the default, it makes mistakes on purpose.
        algorithm:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    HexResult:
      type: object
      properties:
        objective:
          type:
          - number
          - 'null'
          description: Recomputed from the solution.
        bound:
          type:
          - number
          - 'null'
          description: 'Proved: no solution is better.'
        optimal:
          type: boolean
          description: True only when proved.
        stop_reason:
          description: Null while the search goes on.
          type:
          - string
          - 'null'
          enum:
          - finished
          - time_limit
          - max_steps
          - stop_at
          - memory_limit
          - cancelled
          - null
        algorithm:
          type: string
          description: What ran.
        seed:
          type: integer
        steps:
          type: integer
        seconds:
          type: number
          description: Preparation in, compiling out.
        warnings:
          type: array
          items:
            type: string
        solution:
          $ref: '#/components/schemas/Move'
      required:
      - algorithm
      - bound
      - objective
      - optimal
      - seconds
      - seed
      - solution
      - steps
      - stop_reason
      - warnings
      additionalProperties: false
    HexJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - hex
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        attempts:
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
        result:
          description: Null until the job ends, and if it ended before it began.
          anyOf:
          - $ref: '#/components/schemas/HexResult'
          - type: 'null'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - attempts
      - created_at
      - error
      - finished_at
      - id
      - kind
      - progress
      - result
      - started_at
      - status
      additionalProperties: false
    GoRequest:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        size:
          type: integer
          minimum: 2
          maximum: 19
          description: 'Default: the `board`''s, or 9.'
        komi:
          type: number
          minimum: -400.0
          maximum: 400.0
          description: 'Default: the record''s, or 7.5.'
        time_limit:
          type: number
          minimum: 0.0
          description: Seconds, preparation included. Held to 5% + 50 ms.
        deadline:
          type: number
          minimum: 0.0
          description: Seconds from submission, waiting included. The solve gets the rest.
        max_steps:
          type: integer
          minimum: 1
          maximum: 9007199254740992
          description: Work limit. Lifts the default time limit; with `seed`, repeats exactly.
        seed:
          type: integer
          minimum: 0
          maximum: 18446744073709551615
          description: Drawn and reported if absent.
        stop_at:
          type: number
          description: Stop at an objective this good.
        depth:
          type: integer
          minimum: 1
          maximum: 200
          description: Look this many plies ahead.
        c:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: UCB1's exploration, for `mcts`.
        plain:
          type: boolean
          description: The textbook algorithm, with no enhancement.
        level:
          type: integer
          minimum: 1
          maximum: 10
          description: Below 10, the default, it makes mistakes on purpose.
        algorithm:
          type: string
          enum:
          - auto
          - minimax
          - alpha-beta
          - mcts
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          - sgf
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    GoResult:
      type: object
      properties:
        objective:
          type:
          - number
          - 'null'
          description: Recomputed from the solution.
        bound:
          type:
          - number
          - 'null'
          description: 'Proved: no solution is better.'
        optimal:
          type: boolean
          description: True only when proved.
        stop_reason:
          description: Null while the search goes on.
          type:
          - string
          - 'null'
          enum:
          - finished
          - time_limit
          - max_steps
          - stop_at
          - memory_limit
          - cancelled
          - null
        algorithm:
          type: string
          description: What ran.
        seed:
          type: integer
        steps:
          type: integer
        seconds:
          type: number
          description: Preparation in, compiling out.
        warnings:
          type: array
          items:
            type: string
        solution:
          $ref: '#/components/schemas/Move'
      required:
      - algorithm
      - bound
      - objective
      - optimal
      - seconds
      - seed
      - solution
      - steps
      - stop_reason
      - warnings
      additionalProperties: false
    GoJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - go
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        attempts:
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
        result:
          description: Null until the job ends, and if it ended before it began.
          anyOf:
          - $ref: '#/components/schemas/GoResult'
          - type: 'null'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - attempts
      - created_at
      - error
      - finished_at
      - id
      - kind
      - progress
      - result
      - started_at
      - status
      additionalProperties: false
    MaxCutCheck:
      type: object
      properties:
        edges:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - number
                - object
              minItems: 2
              maxItems: 3
            - type: object
              required:
              - source
              - target
              properties:
                source:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                target:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                weight:
                  type: number
          description: Each `[u, v]`, `[u, v, weight]`, `[u, v, {attributes}]` or an object.
        links:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - number
                - object
              minItems: 2
              maxItems: 3
            - type: object
              required:
              - source
              - target
              properties:
                source:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                target:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                weight:
                  type: number
          description: The name for `edges` in older networkx output.
        nodes:
          type: array
          items:
            anyOf:
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type: object
              required:
              - id
              properties:
                id:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
          description: Needed only for nodes with no edge, or to set their order.
        directed:
          type: boolean
          description: 'Default: what the file says, else false.'
        multigraph:
          type: boolean
          description: As networkx writes it.
        graph:
          type:
          - object
          - array
          description: As networkx writes it.
        weight:
          type:
          - string
          - 'null'
          description: The edge attribute or column to use. Null counts each edge as 1.
        header:
          type: boolean
          description: 'Tables: whether the first row names the columns.'
        source_column:
          type: string
          description: 'Tables: the column of each edge''s first end.'
        target_column:
          type: string
          description: 'Tables: the column of each edge''s second end.'
        decimal:
          type: string
          enum:
          - point
          - comma
          description: 'CSV: the decimal mark.'
        solution:
          $ref: '#/components/schemas/MaxCutSolution'
        format:
          type: string
          enum:
          - json
          - csv
          - edgelist
          - graphml
          - gml
          - dimacs
          - metis
          - mtx
          - gset
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
      required:
      - solution
      additionalProperties: false
    Verdict:
      type: object
      properties:
        valid:
          type: boolean
        objective:
          type:
          - number
          - 'null'
          description: Null if the solution is incomplete.
        violations:
          type: array
          items:
            type: string
      required:
      - objective
      - valid
      - violations
      additionalProperties: false
    HopfieldCheck:
      type: object
      properties:
        edges:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - number
                - object
              minItems: 2
              maxItems: 3
            - type: object
              required:
              - source
              - target
              properties:
                source:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                target:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                weight:
                  type: number
          description: Each `[u, v]`, `[u, v, weight]`, `[u, v, {attributes}]` or an object.
        links:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - number
                - object
              minItems: 2
              maxItems: 3
            - type: object
              required:
              - source
              - target
              properties:
                source:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                target:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                weight:
                  type: number
          description: The name for `edges` in older networkx output.
        nodes:
          type: array
          items:
            anyOf:
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type: object
              required:
              - id
              properties:
                id:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
          description: Needed only for nodes with no edge, or to set their order.
        directed:
          type: boolean
          description: 'Default: what the file says, else false.'
        multigraph:
          type: boolean
          description: As networkx writes it.
        graph:
          type:
          - object
          - array
          description: As networkx writes it.
        weight:
          type:
          - string
          - 'null'
          description: The edge attribute or column to use. Null counts each edge as 1.
        header:
          type: boolean
          description: 'Tables: whether the first row names the columns.'
        source_column:
          type: string
          description: 'Tables: the column of each edge''s first end.'
        target_column:
          type: string
          description: 'Tables: the column of each edge''s second end.'
        decimal:
          type: string
          enum:
          - point
          - comma
          description: 'CSV: the decimal mark.'
        solution:
          $ref: '#/components/schemas/HopfieldSolution'
        format:
          type: string
          enum:
          - json
          - csv
          - edgelist
          - graphml
          - gml
          - dimacs
          - metis
          - mtx
          - gset
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
      required:
      - solution
      additionalProperties: false
    QuboCheck:
      type: object
      properties:
        linear:
          type: array
          items:
            type: array
            prefixItems:
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type: number
            minItems: 2
            maxItems: 2
          description: Each `[variable, bias]`. Repeats add.
        quadratic:
          type: array
          items:
            type: array
            prefixItems:
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type: number
            minItems: 3
            maxItems: 3
          description: Each `[u, v, bias]`. (u, v) and (v, u) add.
        matrix:
          type: array
          items:
            type: array
            items:
              type: number
          description: Q in x'Qx, in place of the terms.
        variables:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: Variables in their order, unused ones too; or the matrix's rows.
        offset:
          type: number
          description: Added to the objective.
        vartype:
          type: string
          enum:
          - binary
          - spin
          description: 0 or 1 (the default), or -1 or 1.
        sense:
          type: string
          enum:
          - min
          - max
          description: Default `min`.
        type:
          type: string
          enum:
          - BinaryQuadraticModel
          description: As dimod writes it.
        version:
          type: object
          description: As dimod writes it.
          additionalProperties: {}
        use_bytes:
          type: boolean
          enum:
          - false
          description: As dimod writes it.
        index_type:
          type: string
          description: As dimod writes it.
        bias_type:
          type: string
          description: As dimod writes it.
        info:
          type: object
          description: As dimod writes it.
          additionalProperties: {}
        num_variables:
          type: integer
          description: As dimod writes it.
        num_interactions:
          type: integer
          description: As dimod writes it.
        variable_type:
          type: string
          enum:
          - binary
          - spin
          description: As dimod writes it.
        variable_labels:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: As dimod writes it.
        linear_biases:
          type: array
          items:
            type: number
          description: As dimod writes it.
        quadratic_biases:
          type: array
          items:
            type: number
          description: As dimod writes it.
        quadratic_head:
          type: array
          items:
            type: integer
            minimum: 0
          description: As dimod writes it.
        quadratic_tail:
          type: array
          items:
            type: integer
            minimum: 0
          description: As dimod writes it.
        solution:
          $ref: '#/components/schemas/QuboSolution'
        format:
          type: string
          enum:
          - json
          - dimod
          - qbsolv
          - biqmac
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
      required:
      - solution
      additionalProperties: false
    GameGraphProblem:
      type: object
      properties:
        tree:
          type:
          - array
          - number
          description: Nested lists, with numbers at the leaves. MAX moves first.
        states:
          type: array
          items:
            type: object
            required:
            - id
            properties:
              id:
                type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              player:
                type: string
                enum:
                - max
                - min
              moves:
                type: array
                items:
                  type: array
                  prefixItems:
                  - type:
                    - string
                    - number
                    - array
                    description: Returned exactly as sent.
                  - type:
                    - string
                    - number
                    - array
                    description: Returned exactly as sent.
                  minItems: 2
                  maxItems: 2
              value:
                type: number
                description: 'For MAX: the result if there are no moves, else a guess.'
          description: Each with its `player` and its `moves`, as `[name, next state]`.
        root:
          type:
          - string
          - number
          - array
          description: 'The state to move from. Default: the first.'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    ConnectFourProblem:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        width:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        height:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    TicTacToeProblem:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        width:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        height:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        k:
          type: integer
          minimum: 2
          maximum: 19
          description: How many in a row.
        gravity:
          type: boolean
          description: Stones fall to the lowest free row.
        misere:
          type: boolean
          description: k in a row loses.
        exact_length:
          type: boolean
          description: More than k in a row does not count.
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    GomokuProblem:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        width:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        height:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        k:
          type: integer
          minimum: 2
          maximum: 19
          description: How many in a row.
        gravity:
          type: boolean
          description: Stones fall to the lowest free row.
        misere:
          type: boolean
          description: k in a row loses.
        exact_length:
          type: boolean
          description: More than k in a row does not count.
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    KInARowProblem:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        width:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        height:
          type: integer
          minimum: 1
          maximum: 19
          description: 'Default: the `board`''s, or the game''s.'
        k:
          type: integer
          minimum: 2
          maximum: 19
          description: How many in a row.
        gravity:
          type: boolean
          description: Stones fall to the lowest free row.
        misere:
          type: boolean
          description: k in a row loses.
        exact_length:
          type: boolean
          description: More than k in a row does not count.
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    OthelloProblem:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        size:
          type: integer
          enum:
          - 4
          - 6
          - 8
          description: 'Default: the `board`''s, or 8.'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    HexProblem:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        size:
          type: integer
          minimum: 2
          maximum: 19
          description: 'Default: the `board`''s, or 11.'
        swap:
          type: boolean
          description: O may answer the first stone with `swap`.
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    GoProblem:
      type: object
      properties:
        moves:
          type:
          - array
          - string
          items:
            type:
            - string
            - integer
          description: 'From the start, or from `board`: a list, or one string.'
        board:
          type:
          - array
          - string
          items:
            type: string
          description: Rows of `X`, `O` and `.` from the top, or all of them in one string.
        to_move:
          type: string
          enum:
          - x
          - o
          description: With `board`, where its counts do not tell.
        size:
          type: integer
          minimum: 2
          maximum: 19
          description: 'Default: the `board`''s, or 9.'
        komi:
          type: number
          minimum: -400.0
          maximum: 400.0
          description: 'Default: the record''s, or 7.5.'
        format:
          type: string
          enum:
          - json
          - sgf
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    Instance:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        created_at:
          type: string
          format: date-time
        bytes:
          type: integer
          description: As stored.
        counts:
          type: object
          description: Nodes, edges or the like.
          additionalProperties:
            type: integer
        options:
          type: object
          description: Those that it was stored with.
          additionalProperties: {}
      required:
      - bytes
      - counts
      - created_at
      - id
      - kind
      - options
      additionalProperties: false
    InstancePage:
      type: object
      properties:
        instances:
          type: array
          items:
            $ref: '#/components/schemas/Instance'
        next_cursor:
          type:
          - string
          - 'null'
      required:
      - instances
      - next_cursor
      additionalProperties: false
    MaxCutProblem:
      type: object
      properties:
        edges:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - number
                - object
              minItems: 2
              maxItems: 3
            - type: object
              required:
              - source
              - target
              properties:
                source:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                target:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                weight:
                  type: number
          description: Each `[u, v]`, `[u, v, weight]`, `[u, v, {attributes}]` or an object.
        links:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - number
                - object
              minItems: 2
              maxItems: 3
            - type: object
              required:
              - source
              - target
              properties:
                source:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                target:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                weight:
                  type: number
          description: The name for `edges` in older networkx output.
        nodes:
          type: array
          items:
            anyOf:
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type: object
              required:
              - id
              properties:
                id:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
          description: Needed only for nodes with no edge, or to set their order.
        directed:
          type: boolean
          description: 'Default: what the file says, else false.'
        multigraph:
          type: boolean
          description: As networkx writes it.
        graph:
          type:
          - object
          - array
          description: As networkx writes it.
        weight:
          type:
          - string
          - 'null'
          description: The edge attribute or column to use. Null counts each edge as 1.
        header:
          type: boolean
          description: 'Tables: whether the first row names the columns.'
        source_column:
          type: string
          description: 'Tables: the column of each edge''s first end.'
        target_column:
          type: string
          description: 'Tables: the column of each edge''s second end.'
        decimal:
          type: string
          enum:
          - point
          - comma
          description: 'CSV: the decimal mark.'
        format:
          type: string
          enum:
          - json
          - csv
          - edgelist
          - graphml
          - gml
          - dimacs
          - metis
          - mtx
          - gset
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    HopfieldProblem:
      type: object
      properties:
        edges:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - number
                - object
              minItems: 2
              maxItems: 3
            - type: object
              required:
              - source
              - target
              properties:
                source:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                target:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                weight:
                  type: number
          description: Each `[u, v]`, `[u, v, weight]`, `[u, v, {attributes}]` or an object.
        links:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              - type:
                - number
                - object
              minItems: 2
              maxItems: 3
            - type: object
              required:
              - source
              - target
              properties:
                source:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                target:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                weight:
                  type: number
          description: The name for `edges` in older networkx output.
        nodes:
          type: array
          items:
            anyOf:
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type: object
              required:
              - id
              properties:
                id:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
          description: Needed only for nodes with no edge, or to set their order.
        directed:
          type: boolean
          description: 'Default: what the file says, else false.'
        multigraph:
          type: boolean
          description: As networkx writes it.
        graph:
          type:
          - object
          - array
          description: As networkx writes it.
        weight:
          type:
          - string
          - 'null'
          description: The edge attribute or column to use. Null counts each edge as 1.
        header:
          type: boolean
          description: 'Tables: whether the first row names the columns.'
        source_column:
          type: string
          description: 'Tables: the column of each edge''s first end.'
        target_column:
          type: string
          description: 'Tables: the column of each edge''s second end.'
        decimal:
          type: string
          enum:
          - point
          - comma
          description: 'CSV: the decimal mark.'
        format:
          type: string
          enum:
          - json
          - csv
          - edgelist
          - graphml
          - gml
          - dimacs
          - metis
          - mtx
          - gset
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    QuboProblem:
      type: object
      properties:
        linear:
          type: array
          items:
            type: array
            prefixItems:
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type: number
            minItems: 2
            maxItems: 2
          description: Each `[variable, bias]`. Repeats add.
        quadratic:
          type: array
          items:
            type: array
            prefixItems:
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type:
              - string
              - number
              - array
              description: Returned exactly as sent.
            - type: number
            minItems: 3
            maxItems: 3
          description: Each `[u, v, bias]`. (u, v) and (v, u) add.
        matrix:
          type: array
          items:
            type: array
            items:
              type: number
          description: Q in x'Qx, in place of the terms.
        variables:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: Variables in their order, unused ones too; or the matrix's rows.
        offset:
          type: number
          description: Added to the objective.
        vartype:
          type: string
          enum:
          - binary
          - spin
          description: 0 or 1 (the default), or -1 or 1.
        sense:
          type: string
          enum:
          - min
          - max
          description: Default `min`.
        type:
          type: string
          enum:
          - BinaryQuadraticModel
          description: As dimod writes it.
        version:
          type: object
          description: As dimod writes it.
          additionalProperties: {}
        use_bytes:
          type: boolean
          enum:
          - false
          description: As dimod writes it.
        index_type:
          type: string
          description: As dimod writes it.
        bias_type:
          type: string
          description: As dimod writes it.
        info:
          type: object
          description: As dimod writes it.
          additionalProperties: {}
        num_variables:
          type: integer
          description: As dimod writes it.
        num_interactions:
          type: integer
          description: As dimod writes it.
        variable_type:
          type: string
          enum:
          - binary
          - spin
          description: As dimod writes it.
        variable_labels:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: As dimod writes it.
        linear_biases:
          type: array
          items:
            type: number
          description: As dimod writes it.
        quadratic_biases:
          type: array
          items:
            type: number
          description: As dimod writes it.
        quadratic_head:
          type: array
          items:
            type: integer
            minimum: 0
          description: As dimod writes it.
        quadratic_tail:
          type: array
          items:
            type: integer
            minimum: 0
          description: As dimod writes it.
        format:
          type: string
          enum:
          - json
          - dimod
          - qbsolv
          - biqmac
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    ResultSummary:
      type: object
      properties:
        objective:
          type:
          - number
          - 'null'
          description: Recomputed from the solution.
        bound:
          type:
          - number
          - 'null'
          description: 'Proved: no solution is better.'
        optimal:
          type: boolean
          description: True only when proved.
        stop_reason:
          description: Null while the search goes on.
          type:
          - string
          - 'null'
          enum:
          - finished
          - time_limit
          - max_steps
          - stop_at
          - memory_limit
          - cancelled
          - null
        algorithm:
          type: string
          description: What ran.
        seed:
          type: integer
        steps:
          type: integer
        seconds:
          type: number
          description: Preparation in, compiling out.
        warnings:
          type: array
          items:
            type: string
      required:
      - algorithm
      - bound
      - objective
      - optimal
      - seconds
      - seed
      - steps
      - stop_reason
      - warnings
      additionalProperties: false
    JobSummary:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        attempts:
          type: integer
        created_at:
          type: string
          format: date-time
        started_at:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        progress:
          anyOf:
          - $ref: '#/components/schemas/Progress'
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/ResultSummary'
          - type: 'null'
        error:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - attempts
      - created_at
      - error
      - finished_at
      - id
      - kind
      - progress
      - result
      - started_at
      - status
      additionalProperties: false
    JobPage:
      type: object
      properties:
        jobs:
          type: array
          items:
            $ref: '#/components/schemas/JobSummary'
        next_cursor:
          type:
          - string
          - 'null'
      required:
      - jobs
      - next_cursor
      additionalProperties: false
    Kind:
      type: object
      properties:
        name:
          type: string
        summary:
          type: string
        algorithms:
          type: array
          items:
            type: string
        formats:
          type: array
          description: Besides JSON.
          items:
            type: string
        default_time_limit:
          type: number
        limits:
          type: object
          additionalProperties:
            type: number
        example:
          type: object
          description: A body that can be posted as it is.
          additionalProperties: {}
      required:
      - algorithms
      - default_time_limit
      - example
      - formats
      - limits
      - name
      - summary
      additionalProperties: false
    KindList:
      type: object
      properties:
        kinds:
          type: array
          items:
            $ref: '#/components/schemas/Kind'
      required:
      - kinds
      additionalProperties: false
    Health:
      type: object
      properties:
        status:
          type: string
        workers:
          type: integer
          description: Solver processes that are serving.
      required:
      - status
      additionalProperties: false
  responses:
    Error400:
      description: The body cannot be read.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error403:
      description: The Host or Origin is not allowed.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error404:
      description: There is no such job, instance or bandit.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error409:
      description: The request conflicts with the job's state or with an earlier request.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error413:
      description: The input is past a limit.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error415:
      description: The Content-Encoding is not gzip.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error422:
      description: The input is invalid.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Error503:
      description: The job store or the workers are away. See Retry-After.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
