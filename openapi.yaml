security:
- {}
- key: []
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
  /v1/solve/vertex-cover:
    post:
      operationId: solveVertexCover
      summary: Find the fewest or lightest nodes that touch every edge of a graph.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VertexCoverJob'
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
                $ref: '#/components/schemas/VertexCoverJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        description: A cover ignores edge weights.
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
        name: node_weight
        description: 'The node attribute to use. Default: `weight`, else 1. Null asks for 1.'
        schema:
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: complement
        description: Cover the complement, so that `independent_set` is a clique as sent.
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
          - matching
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
              $ref: '#/components/schemas/VertexCoverRequest'
            example:
              edges:
              - - a
                - b
              - - b
                - c
              - - c
                - d
              - - d
                - e
              - - b
                - d
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, edgelist, graphml, gml, dimacs, metis, mtx, gset.'
  /v1/solve/knapsack:
    post:
      operationId: solveKnapsack
      summary: Choose the most valuable items whose weights fit a capacity.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KnapsackJob'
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
                $ref: '#/components/schemas/KnapsackJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: capacity
        description: Required, unless the file or instance has one.
        schema:
          type: number
        required: false
      - in: query
        name: id_column
        description: 'CSV: the column of the ids.'
        schema:
          type: string
        required: false
      - in: query
        name: value_column
        description: 'CSV: the column of the values.'
        schema:
          type: string
        required: false
      - in: query
        name: weight_column
        description: 'CSV: the column of the weights.'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
          - pisinger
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
              $ref: '#/components/schemas/KnapsackRequest'
            example:
              items:
              - id: stove
                value: 30
                weight: 1.5
              - id: tent
                value: 50
                weight: 3
              - id: camera
                value: 28
                weight: 2
              - id: books
                value: 5
                weight: 2.5
              capacity: 3.5
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, pisinger.'
  /v1/solve/tsp:
    post:
      operationId: solveTsp
      summary: Find the shortest route that visits every stop once.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TspJob'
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
                $ref: '#/components/schemas/TspJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: round_trip
        description: 'Whether to return to the first stop. Default: true, unless `end` is another stop.'
        schema:
          type: boolean
        required: false
      - in: query
        name: id_column
        description: 'CSV: the column of each stop''s id.'
        schema:
          type: string
        required: false
      - in: query
        name: lat_column
        description: 'CSV: the column of each stop''s latitude.'
        schema:
          type: string
        required: false
      - in: query
        name: lon_column
        description: 'CSV: the column of each stop''s longitude.'
        schema:
          type: string
        required: false
      - in: query
        name: x_column
        description: 'CSV: the column of each stop''s x.'
        schema:
          type: string
        required: false
      - in: query
        name: y_column
        description: 'CSV: the column of each stop''s y.'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
          - tsplib
          - csv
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
              $ref: '#/components/schemas/TspRequest'
            example:
              points:
              - - 0
                - 0
              - - 4
                - 3
              - - 4
                - 0
              - - 0
                - 3
              - - 8
                - 0
          text/plain:
            schema:
              type: string
              description: 'With `format`: tsplib, csv.'
  /v1/solve/bandit:
    post:
      operationId: solveBandit
      summary: Choose the arm to pull next, from each arm's pulls and rewards so far.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BanditJob'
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
                $ref: '#/components/schemas/BanditJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
        required: false
      - in: query
        name: c
        description: How much `ucb1` explores. Default 1.
        schema:
          type: number
          minimum: 0.0
          maximum: 1000000.0
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - ucb1
          - thompson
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
              $ref: '#/components/schemas/BanditRequest'
            example:
              arms:
              - id: red
                pulls: 10
                reward: 7
              - id: green
                pulls: 8
                reward: 5
              - id: blue
                pulls: 3
                reward: 0
  /v1/solve/path:
    post:
      operationId: solvePath
      summary: Find the cheapest path between two nodes of a graph, or between many pairs.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PathJob'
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
                $ref: '#/components/schemas/PathJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
        required: false
      - in: query
        name: costs_only
        description: Leave out each path's `nodes`.
        schema:
          type: boolean
        required: false
      - in: query
        name: trace
        description: List the first 10,000 expansions, with g, h and f.
        schema:
          type: boolean
        required: false
      - in: query
        name: heuristic_weight
        description: 'For `weighted-astar`: f = g + this·h. Default 1.5.'
        schema:
          type: number
          minimum: 0.0
          maximum: 1000000.0
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - astar
          - greedy
          - dijkstra
          - weighted-astar
          - bidirectional
          - contraction-hierarchy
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
              $ref: '#/components/schemas/PathRequest'
            example:
              edges:
              - - a
                - b
                - 4
              - - a
                - c
                - 1
              - - c
                - b
                - 2
              - - b
                - d
                - 5
              source: a
              target: d
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, edgelist, graphml, gml, dimacs, metis, mtx, gset.'
  /v1/solve/grid-path:
    post:
      operationId: solveGridPath
      summary: Find the cheapest ways between cells of a grid.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GridPathJob'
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
                $ref: '#/components/schemas/GridPathJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: diagonal
        description: Allow steps to 8 neighbours, cutting no corner. Default true.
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
        required: false
      - in: query
        name: costs_only
        description: Leave out each path's `nodes`.
        schema:
          type: boolean
        required: false
      - in: query
        name: trace
        description: List the first 10,000 expansions, with g, h and f.
        schema:
          type: boolean
        required: false
      - in: query
        name: heuristic_weight
        description: 'For `weighted-astar`: f = g + this·h. Default 1.5.'
        schema:
          type: number
          minimum: 0.0
          maximum: 1000000.0
        required: false
      - in: query
        name: heuristic
        description: 'Each is scaled to be admissible. Default: the best one.'
        schema:
          type: string
          enum:
          - octile
          - manhattan
          - straight-line
          - euclidean
          - zero
          - landmarks
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - astar
          - greedy
          - dijkstra
          - weighted-astar
          - jump-points
        required: false
      - in: query
        name: format
        description: The body's format. A file takes this and its options in the query string.
        schema:
          type: string
          enum:
          - json
          - movingai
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
              $ref: '#/components/schemas/GridPathRequest'
            example:
              grid:
              - ..#.
              - ..#.
              - '....'
              source:
              - 0
              - 0
              target:
              - 3
              - 1
          text/plain:
            schema:
              type: string
              description: 'With `format`: movingai.'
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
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
  /v1/solve/sliding-puzzle:
    post:
      operationId: solveSlidingPuzzle
      summary: Slide the tiles of a puzzle of up to 5 by 5 to their goal, in the fewest moves.
      tags:
      - solve
      responses:
        '200':
          description: The job ended within `wait`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SlidingPuzzleJob'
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
                $ref: '#/components/schemas/SlidingPuzzleJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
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
        name: parallel
        description: Run this many searches, each with these limits, and merge them.
        schema:
          type: integer
          minimum: 1
        required: false
      - in: query
        name: trace
        description: List the first 10,000 expansions, with g, h and f.
        schema:
          type: boolean
        required: false
      - in: query
        name: heuristic_weight
        description: 'For `weighted-astar`: f = g + this·h. Default 1.5.'
        schema:
          type: number
          minimum: 0.0
          maximum: 1000000.0
        required: false
      - in: query
        name: heuristic
        description: 'Default: pattern databases, where the puzzle is hard enough.'
        schema:
          type: string
          enum:
          - pattern-database
          - manhattan
          - misplaced
        required: false
      - in: query
        name: max_states
        description: Positions that a best-first search may keep. Default 8,000,000.
        schema:
          type: integer
          minimum: 10
          maximum: 16000000
        required: false
      - in: query
        name: algorithm
        description: 'Default `auto`: our best.'
        schema:
          type: string
          enum:
          - auto
          - ida-star
          - astar
          - greedy
          - dijkstra
          - weighted-astar
          - beam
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
              $ref: '#/components/schemas/SlidingPuzzleRequest'
            example:
              tiles:
              - - 4
                - 1
                - 3
              - - 7
                - 2
                - 6
              - - 0
                - 5
                - 8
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
  /v1/check/vertex-cover:
    post:
      operationId: checkVertexCover
      summary: Check a vertex-cover solution, by code that shares nothing with the solver.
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
        '401':
          $ref: '#/components/responses/Error401'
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
        description: A cover ignores edge weights.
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
        name: node_weight
        description: 'The node attribute to use. Default: `weight`, else 1. Null asks for 1.'
        schema:
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: complement
        description: Cover the complement, so that `independent_set` is a clique as sent.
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
              $ref: '#/components/schemas/VertexCoverCheck'
            example:
              edges:
              - - a
                - b
              - - b
                - c
              - - c
                - d
              - - d
                - e
              - - b
                - d
              solution:
                cover:
                - b
                - d
                independent_set:
                - a
                - c
                - e
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, edgelist, graphml, gml, dimacs, metis, mtx, gset.'
  /v1/check/knapsack:
    post:
      operationId: checkKnapsack
      summary: Check a knapsack solution, by code that shares nothing with the solver.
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
        '401':
          $ref: '#/components/responses/Error401'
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
        name: capacity
        description: Required, unless the file or instance has one.
        schema:
          type: number
        required: false
      - in: query
        name: id_column
        description: 'CSV: the column of the ids.'
        schema:
          type: string
        required: false
      - in: query
        name: value_column
        description: 'CSV: the column of the values.'
        schema:
          type: string
        required: false
      - in: query
        name: weight_column
        description: 'CSV: the column of the weights.'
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
          - pisinger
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
              $ref: '#/components/schemas/KnapsackCheck'
            example:
              items:
              - id: stove
                value: 30
                weight: 1.5
              - id: tent
                value: 50
                weight: 3
              - id: camera
                value: 28
                weight: 2
              - id: books
                value: 5
                weight: 2.5
              capacity: 3.5
              solution:
                items:
                - stove
                - camera
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, pisinger.'
  /v1/check/tsp:
    post:
      operationId: checkTsp
      summary: Check a tsp solution, by code that shares nothing with the solver.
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
        '401':
          $ref: '#/components/responses/Error401'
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
        name: round_trip
        description: 'Whether to return to the first stop. Default: true, unless `end` is another stop.'
        schema:
          type: boolean
        required: false
      - in: query
        name: id_column
        description: 'CSV: the column of each stop''s id.'
        schema:
          type: string
        required: false
      - in: query
        name: lat_column
        description: 'CSV: the column of each stop''s latitude.'
        schema:
          type: string
        required: false
      - in: query
        name: lon_column
        description: 'CSV: the column of each stop''s longitude.'
        schema:
          type: string
        required: false
      - in: query
        name: x_column
        description: 'CSV: the column of each stop''s x.'
        schema:
          type: string
        required: false
      - in: query
        name: y_column
        description: 'CSV: the column of each stop''s y.'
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
          - tsplib
          - csv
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
              $ref: '#/components/schemas/TspCheck'
            example:
              points:
              - - 0
                - 0
              - - 4
                - 3
              - - 4
                - 0
              - - 0
                - 3
              - - 8
                - 0
              solution:
                tour:
                - 0
                - 2
                - 4
                - 1
                - 3
          text/plain:
            schema:
              type: string
              description: 'With `format`: tsplib, csv.'
  /v1/check/path:
    post:
      operationId: checkPath
      summary: Check a path solution, by code that shares nothing with the solver.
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
        '401':
          $ref: '#/components/responses/Error401'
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
              $ref: '#/components/schemas/PathCheck'
            example:
              edges:
              - - a
                - b
                - 4
              - - a
                - c
                - 1
              - - c
                - b
                - 2
              - - b
                - d
                - 5
              source: a
              target: d
              solution:
                paths:
                - nodes:
                  - a
                  - c
                  - b
                  - d
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, edgelist, graphml, gml, dimacs, metis, mtx, gset.'
  /v1/check/grid-path:
    post:
      operationId: checkGridPath
      summary: Check a grid-path solution, by code that shares nothing with the solver.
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
        '401':
          $ref: '#/components/responses/Error401'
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
        name: diagonal
        description: Allow steps to 8 neighbours, cutting no corner. Default true.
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
          - movingai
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
              $ref: '#/components/schemas/GridPathCheck'
            example:
              grid:
              - ..#.
              - ..#.
              - '....'
              source:
              - 0
              - 0
              target:
              - 3
              - 1
              solution:
                paths:
                - nodes:
                  - - 0
                    - 0
                  - - 1
                    - 1
                  - - 1
                    - 2
                  - - 2
                    - 2
                  - - 3
                    - 2
                  - - 3
                    - 1
          text/plain:
            schema:
              type: string
              description: 'With `format`: movingai.'
  /v1/check/sliding-puzzle:
    post:
      operationId: checkSlidingPuzzle
      summary: Check a sliding-puzzle solution, by code that shares nothing with the solver.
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
        '401':
          $ref: '#/components/responses/Error401'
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
              $ref: '#/components/schemas/SlidingPuzzleCheck'
            example:
              tiles:
              - - 4
                - 1
                - 3
              - - 7
                - 2
                - 6
              - - 0
                - 5
                - 8
              solution:
                solvable: true
                moves:
                - 7
                - 4
                - 1
                - 2
                - 5
                - 8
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
          pattern: ^[1-9][0-9]{0,14}$(?!\n)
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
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
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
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
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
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
  /v1/instances/vertex-cover:
    post:
      operationId: storeVertexCover
      summary: Store a vertex-cover problem.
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
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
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
        description: A cover ignores edge weights.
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
        name: node_weight
        description: 'The node attribute to use. Default: `weight`, else 1. Null asks for 1.'
        schema:
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: complement
        description: Cover the complement, so that `independent_set` is a clique as sent.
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
              $ref: '#/components/schemas/VertexCoverProblem'
            example:
              edges:
              - - a
                - b
              - - b
                - c
              - - c
                - d
              - - d
                - e
              - - b
                - d
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, edgelist, graphml, gml, dimacs, metis, mtx, gset.'
  /v1/instances/knapsack:
    post:
      operationId: storeKnapsack
      summary: Store a knapsack problem.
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
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: capacity
        description: Required, unless the file or instance has one.
        schema:
          type: number
        required: false
      - in: query
        name: id_column
        description: 'CSV: the column of the ids.'
        schema:
          type: string
        required: false
      - in: query
        name: value_column
        description: 'CSV: the column of the values.'
        schema:
          type: string
        required: false
      - in: query
        name: weight_column
        description: 'CSV: the column of the weights.'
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
          - pisinger
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnapsackProblem'
            example:
              items:
              - id: stove
                value: 30
                weight: 1.5
              - id: tent
                value: 50
                weight: 3
              - id: camera
                value: 28
                weight: 2
              - id: books
                value: 5
                weight: 2.5
              capacity: 3.5
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, pisinger.'
  /v1/instances/tsp:
    post:
      operationId: storeTsp
      summary: Store a tsp problem.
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
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: round_trip
        description: 'Whether to return to the first stop. Default: true, unless `end` is another stop.'
        schema:
          type: boolean
        required: false
      - in: query
        name: id_column
        description: 'CSV: the column of each stop''s id.'
        schema:
          type: string
        required: false
      - in: query
        name: lat_column
        description: 'CSV: the column of each stop''s latitude.'
        schema:
          type: string
        required: false
      - in: query
        name: lon_column
        description: 'CSV: the column of each stop''s longitude.'
        schema:
          type: string
        required: false
      - in: query
        name: x_column
        description: 'CSV: the column of each stop''s x.'
        schema:
          type: string
        required: false
      - in: query
        name: y_column
        description: 'CSV: the column of each stop''s y.'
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
          - tsplib
          - csv
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TspProblem'
            example:
              points:
              - - 0
                - 0
              - - 4
                - 3
              - - 4
                - 0
              - - 0
                - 3
              - - 8
                - 0
          text/plain:
            schema:
              type: string
              description: 'With `format`: tsplib, csv.'
  /v1/instances/path:
    post:
      operationId: storePath
      summary: Store a path problem.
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
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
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
              $ref: '#/components/schemas/PathProblem'
            example:
              edges:
              - - a
                - b
                - 4
              - - a
                - c
                - 1
              - - c
                - b
                - 2
              - - b
                - d
                - 5
              source: a
              target: d
          text/plain:
            schema:
              type: string
              description: 'With `format`: csv, edgelist, graphml, gml, dimacs, metis, mtx, gset.'
  /v1/instances/grid-path:
    post:
      operationId: storeGridPath
      summary: Store a grid-path problem.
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
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: query
        name: diagonal
        description: Allow steps to 8 neighbours, cutting no corner. Default true.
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
          - movingai
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GridPathProblem'
            example:
              grid:
              - ..#.
              - ..#.
              - '....'
              source:
              - 0
              - 0
              target:
              - 3
              - 1
          text/plain:
            schema:
              type: string
              description: 'With `format`: movingai.'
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
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '422':
          $ref: '#/components/responses/Error422'
        '429':
          $ref: '#/components/responses/Error429'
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
        '401':
          $ref: '#/components/responses/Error401'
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
          pattern: ^[1-9][0-9]{0,14}$(?!\n)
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
          - vertex-cover
          - knapsack
          - tsp
          - bandit
          - path
          - grid-path
          - game-graph
          - connect-four
          - tic-tac-toe
          - gomoku
          - k-in-a-row
          - othello
          - hex
          - go
          - sliding-puzzle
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
                - $ref: '#/components/schemas/VertexCoverJob'
                - $ref: '#/components/schemas/KnapsackJob'
                - $ref: '#/components/schemas/TspJob'
                - $ref: '#/components/schemas/BanditJob'
                - $ref: '#/components/schemas/PathJob'
                - $ref: '#/components/schemas/GridPathJob'
                - $ref: '#/components/schemas/GameGraphJob'
                - $ref: '#/components/schemas/ConnectFourJob'
                - $ref: '#/components/schemas/TicTacToeJob'
                - $ref: '#/components/schemas/GomokuJob'
                - $ref: '#/components/schemas/KInARowJob'
                - $ref: '#/components/schemas/OthelloJob'
                - $ref: '#/components/schemas/HexJob'
                - $ref: '#/components/schemas/GoJob'
                - $ref: '#/components/schemas/SlidingPuzzleJob'
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
                - $ref: '#/components/schemas/VertexCoverResult'
                - $ref: '#/components/schemas/KnapsackResult'
                - $ref: '#/components/schemas/TspResult'
                - $ref: '#/components/schemas/BanditResult'
                - $ref: '#/components/schemas/PathResult'
                - $ref: '#/components/schemas/GridPathResult'
                - $ref: '#/components/schemas/GameGraphResult'
                - $ref: '#/components/schemas/ConnectFourResult'
                - $ref: '#/components/schemas/TicTacToeResult'
                - $ref: '#/components/schemas/GomokuResult'
                - $ref: '#/components/schemas/KInARowResult'
                - $ref: '#/components/schemas/OthelloResult'
                - $ref: '#/components/schemas/HexResult'
                - $ref: '#/components/schemas/GoResult'
                - $ref: '#/components/schemas/SlidingPuzzleResult'
        '401':
          $ref: '#/components/responses/Error401'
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
                - $ref: '#/components/schemas/VertexCoverJob'
                - $ref: '#/components/schemas/KnapsackJob'
                - $ref: '#/components/schemas/TspJob'
                - $ref: '#/components/schemas/BanditJob'
                - $ref: '#/components/schemas/PathJob'
                - $ref: '#/components/schemas/GridPathJob'
                - $ref: '#/components/schemas/GameGraphJob'
                - $ref: '#/components/schemas/ConnectFourJob'
                - $ref: '#/components/schemas/TicTacToeJob'
                - $ref: '#/components/schemas/GomokuJob'
                - $ref: '#/components/schemas/KInARowJob'
                - $ref: '#/components/schemas/OthelloJob'
                - $ref: '#/components/schemas/HexJob'
                - $ref: '#/components/schemas/GoJob'
                - $ref: '#/components/schemas/SlidingPuzzleJob'
        '202':
          description: It is stopping.
          content:
            application/json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/MaxCutJob'
                - $ref: '#/components/schemas/HopfieldJob'
                - $ref: '#/components/schemas/QuboJob'
                - $ref: '#/components/schemas/VertexCoverJob'
                - $ref: '#/components/schemas/KnapsackJob'
                - $ref: '#/components/schemas/TspJob'
                - $ref: '#/components/schemas/BanditJob'
                - $ref: '#/components/schemas/PathJob'
                - $ref: '#/components/schemas/GridPathJob'
                - $ref: '#/components/schemas/GameGraphJob'
                - $ref: '#/components/schemas/ConnectFourJob'
                - $ref: '#/components/schemas/TicTacToeJob'
                - $ref: '#/components/schemas/GomokuJob'
                - $ref: '#/components/schemas/KInARowJob'
                - $ref: '#/components/schemas/OthelloJob'
                - $ref: '#/components/schemas/HexJob'
                - $ref: '#/components/schemas/GoJob'
                - $ref: '#/components/schemas/SlidingPuzzleJob'
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
  /v1/bandits:
    get:
      operationId: list_bandits
      summary: List bandits, newest first.
      tags:
      - bandits
      responses:
        '200':
          description: A page.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BanditPage'
        '401':
          $ref: '#/components/responses/Error401'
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
          pattern: ^[1-9][0-9]{0,14}$(?!\n)
        required: false
  /v1/bandits/{name}:
    put:
      operationId: put_bandit
      summary: Create a bandit, or change its arms and settings.
      description: Every arm keeps its statistics, and a setting that is left out keeps its value.
      tags:
      - bandits
      responses:
        '200':
          description: The bandit, changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bandit'
        '201':
          description: The new bandit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bandit'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BanditDesign'
            example:
              arms:
              - red
              - green
              - blue
              algorithm: thompson
    parameters:
    - in: path
      name: name
      schema:
        type: string
      required: true
    get:
      operationId: get_bandit
      summary: Get a bandit's settings and each arm's statistics.
      tags:
      - bandits
      responses:
        '200':
          description: The bandit.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bandit'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: delete_bandit
      summary: Forget a bandit, with its pulls and subjects.
      tags:
      - bandits
      responses:
        '204':
          description: The bandit is gone.
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '422':
          $ref: '#/components/responses/Error422'
        '503':
          $ref: '#/components/responses/Error503'
  /v1/bandits/{name}/pulls:
    post:
      operationId: pull_arm
      summary: Choose an arm, and count the pull as pending.
      tags:
      - bandits
      responses:
        '201':
          description: The pull.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pull'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same pulls; with another request, 409.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PullRequest'
            example:
              subject: user-17
    parameters:
    - in: path
      name: name
      schema:
        type: string
      required: true
  /v1/bandits/{name}/pulls/{id}/reward:
    put:
      operationId: put_reward
      summary: Report a pull's reward.
      description: It counts once however often it is sent; another value is 409. After `reward_timeout`
        it replaces the lowest reward that the pull was given.
      tags:
      - bandits
      responses:
        '200':
          description: The reward is on record.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reward'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RewardRequest'
            example:
              reward: 1
    parameters:
    - in: path
      name: name
      schema:
        type: string
      required: true
    - in: path
      name: id
      schema:
        type: string
      required: true
  /v1/bandits/{name}/batch:
    post:
      operationId: post_batch
      summary: Record rewards, then draw pulls.
      description: If any reward is at fault, nothing is recorded or drawn, and `errors` names each such
        one.
      tags:
      - bandits
      responses:
        '200':
          description: The rewards are on record.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Batch'
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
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
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key and request give the same pulls; with another request, 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            example:
              rewards: []
              pulls: 3
    parameters:
    - in: path
      name: name
      schema:
        type: string
      required: true
  /v1/jobs/{id}/picture.svg:
    get:
      operationId: get_picture
      summary: Draw a job's answer; while it runs, the best so far.
      tags:
      - pictures
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Error401'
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
  /v1/jobs/{id}/history.svg:
    get:
      operationId: get_history_picture
      summary: Plot a job's objective and bound against time.
      tags:
      - pictures
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Error401'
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
      name: id
      schema:
        type: string
      required: true
  /v1/jobs/{id}/solution.geojson:
    get:
      operationId: get_geojson
      summary: Get a tour or paths between latitudes and longitudes as GeoJSON.
      description: For any other job it is 409.
      tags:
      - pictures
      responses:
        '200':
          description: A FeatureCollection.
          content:
            application/geo+json:
              schema:
                type: object
        '401':
          $ref: '#/components/responses/Error401'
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
  /v1/bandits/{name}/picture.svg:
    get:
      operationId: get_bandit_picture
      summary: Draw a bandit's arms with their intervals.
      tags:
      - pictures
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Error401'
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
      name: name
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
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
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '503':
          $ref: '#/components/responses/Error503'
  /metrics:
    get:
      operationId: metrics
      summary: Metrics for Prometheus.
      tags:
      - about
      responses:
        '200':
          description: The metrics.
          content:
            text/plain:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
    CoverSolution:
      type: object
      properties:
        cover:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: Nodes that between them touch every edge.
        independent_set:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: All the other nodes. It may be left out of a request.
      required:
      - cover
      additionalProperties: false
    VertexCoverRequest:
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
          description: A cover ignores edge weights.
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
        node_weight:
          type:
          - string
          - 'null'
          description: 'The node attribute to use. Default: `weight`, else 1. Null asks for 1.'
        complement:
          type: boolean
          description: Cover the complement, so that `independent_set` is a clique as sent.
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
          - matching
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
          $ref: '#/components/schemas/CoverSolution'
      additionalProperties: false
    VertexCoverResult:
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
          $ref: '#/components/schemas/CoverSolution'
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
    VertexCoverJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - vertex-cover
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
          - $ref: '#/components/schemas/VertexCoverResult'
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
    KnapsackSolution:
      type: object
      properties:
        items:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: The chosen items' ids, or their positions from 0.
        weight:
          type: number
          description: Their total. Ignored in a solution that is sent.
      required:
      - items
      additionalProperties: false
    KnapsackRequest:
      type: object
      properties:
        capacity:
          type: number
          description: Required, unless the file or instance has one.
        items:
          type: array
          items:
            type: object
            required:
            - value
            - weight
            properties:
              id:
                type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              value:
                type: number
              weight:
                type: number
          description: With an `id` on all or on none; then they are known by position, from 0.
        id_column:
          type: string
          description: 'CSV: the column of the ids.'
        value_column:
          type: string
          description: 'CSV: the column of the values.'
        weight_column:
          type: string
          description: 'CSV: the column of the weights.'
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
          - pisinger
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
        initial:
          description: Start here. The result is never worse.
          $ref: '#/components/schemas/KnapsackSolution'
      additionalProperties: false
    KnapsackResult:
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
          $ref: '#/components/schemas/KnapsackSolution'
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
    KnapsackJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - knapsack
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
          - $ref: '#/components/schemas/KnapsackResult'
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
    Route:
      type: object
      properties:
        tour:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: Each stop once, in order. Empty if there is no route.
        legs:
          type: array
          items:
            type: number
          description: From each stop to the next, and on a round trip back to the first.
        status:
          type: string
          enum:
          - found
          - impossible
          - not_found
          description: '`impossible` if it is proved that no route avoids the nulls.'
        round_trip:
          type: boolean
        distance:
          type: string
          enum:
          - matrix
          - euclidean
          - great-circle
          - tsplib-euclidean
          - tsplib-ceiling
          - tsplib-att
          - tsplib-manhattan
          - tsplib-maximum
          - tsplib-geo
          description: How legs are measured.
        unit:
          type:
          - string
          - 'null'
          description: Null if it is the input's own.
      required:
      - tour
      additionalProperties: false
    TspRequest:
      type: object
      properties:
        start:
          type:
          - string
          - number
          - array
          description: 'The first stop. Default: any.'
        end:
          type:
          - string
          - number
          - array
          description: 'The last stop. Default: any.'
        round_trip:
          type: boolean
          description: 'Whether to return to the first stop. Default: true, unless `end` is another stop.'
        points:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type: number
              - type: number
              minItems: 2
              maxItems: 2
            - type: object
              required:
              - lat
              - lon
              properties:
                id:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                lat:
                  type: number
                lon:
                  type: number
            - type: object
              required:
              - x
              - y
              properties:
                id:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                x:
                  type: number
                y:
                  type: number
          description: Each `[x, y]`, `{id, x, y}` or `{id, lat, lon}`; `id` is optional.
        matrix:
          type: array
          items:
            type: array
            items:
              type:
              - number
              - 'null'
              minimum: 0
          description: 'Instead: from each row''s stop to each column''s. Null means no way.'
        ids:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: 'The stops of a matrix. Default: positions from 0.'
        id_column:
          type: string
          description: 'CSV: the column of each stop''s id.'
        lat_column:
          type: string
          description: 'CSV: the column of each stop''s latitude.'
        lon_column:
          type: string
          description: 'CSV: the column of each stop''s longitude.'
        x_column:
          type: string
          description: 'CSV: the column of each stop''s x.'
        y_column:
          type: string
          description: 'CSV: the column of each stop''s y.'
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
          - tsplib
          - csv
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
        initial:
          description: Start here. The result is never worse.
          $ref: '#/components/schemas/Route'
      additionalProperties: false
    TspResult:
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
          $ref: '#/components/schemas/Route'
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
    TspJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - tsp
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
          - $ref: '#/components/schemas/TspResult'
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
    BanditRequest:
      type: object
      properties:
        arms:
          type: array
          items:
            type: object
            properties:
              id:
                type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              pulls:
                type: integer
                minimum: 0
              reward:
                type: number
                description: The sum over those pulls.
          description: Each arm's statistics so far.
        reward_range:
          type: array
          minItems: 2
          maxItems: 2
          description: The lowest and the highest reward. Default [0, 1].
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
        c:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: How much `ucb1` explores. Default 1.
        algorithm:
          type: string
          enum:
          - auto
          - ucb1
          - thompson
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      required:
      - arms
      additionalProperties: false
    BanditSolution:
      type: object
      properties:
        arm:
          type:
          - string
          - number
          - array
          description: The arm to pull.
        scores:
          type: array
          description: In the order of `arms` and the rewards' units; null if untried.
          items:
            type:
            - number
            - 'null'
      required:
      - arm
      - scores
      additionalProperties: false
    BanditResult:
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
          $ref: '#/components/schemas/BanditSolution'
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
    BanditJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - bandit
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
          - $ref: '#/components/schemas/BanditResult'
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
    PathSolution:
      type: object
      properties:
        paths:
          type: array
          items:
            type: object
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
              status:
                enum:
                - stopped
                - found
                - unreachable
                description: '`stopped`: a limit came first.'
              cost:
                type:
                - number
                - 'null'
                description: Null unless found.
              nodes:
                type: array
                items:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                description: Empty unless found.
              expanded:
                type: integer
              trace:
                type: array
                items:
                  type: object
                  properties:
                    node:
                      type:
                      - string
                      - number
                      - array
                      description: Returned exactly as sent.
                    g:
                      type: number
                    h:
                      type: number
                    f:
                      type: number
              parallel_edges:
                type: array
                description: The edge taken, for each step that had a choice. Absent if none had.
                items:
                  type: object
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
                    key:
                      description: The input's key, or else its number among the edges between the two.
                    edge:
                      type: integer
                      description: 'If the input has no keys: its position, from 0.'
          description: One for each query, in their order.
        heuristic:
          type:
          - object
          - 'null'
          description: Its `name`, and whether it is `admissible` and `consistent`. A geometric one has
            its `scale`; a table has an `overestimate` and an `inconsistency`, or null for each.
          additionalProperties: {}
      required:
      - paths
      additionalProperties: false
    PathRequest:
      type: object
      properties:
        source:
          type:
          - string
          - number
          - array
          description: Where the path starts.
        target:
          type:
          - string
          - number
          - array
          description: Where it ends.
        queries:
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
          description: Many `[source, target]` pairs, in place of one.
        heuristic:
          type:
          - string
          - array
          - object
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
          description: 'One of auto, straight-line, great-circle, manhattan, zero, landmarks, or `[[node,
            h]]` or `{node: h}`.'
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
        costs_only:
          type: boolean
          description: Leave out each path's `nodes`.
        trace:
          type: boolean
          description: List the first 10,000 expansions, with g, h and f.
        heuristic_weight:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: 'For `weighted-astar`: f = g + this·h. Default 1.5.'
        algorithm:
          type: string
          enum:
          - auto
          - astar
          - greedy
          - dijkstra
          - weighted-astar
          - bidirectional
          - contraction-hierarchy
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
          $ref: '#/components/schemas/PathSolution'
      additionalProperties: false
    PathResult:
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
          $ref: '#/components/schemas/PathSolution'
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
    PathJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - path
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
          - $ref: '#/components/schemas/PathResult'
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
    Paths:
      type: object
      properties:
        paths:
          type: array
          items:
            type: object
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
              status:
                enum:
                - stopped
                - found
                - unreachable
                description: '`stopped`: a limit came first.'
              cost:
                type:
                - number
                - 'null'
                description: Null unless found.
              nodes:
                type: array
                items:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                description: Empty unless found.
              expanded:
                type: integer
              trace:
                type: array
                items:
                  type: object
                  properties:
                    node:
                      type:
                      - string
                      - number
                      - array
                      description: Returned exactly as sent.
                    g:
                      type: number
                    h:
                      type: number
                    f:
                      type: number
          description: One for each query, in their order.
      required:
      - paths
      additionalProperties: false
    GridPathRequest:
      type: object
      properties:
        source:
          type: array
          minItems: 2
          maxItems: 2
          description: '`[x, y]`, from 0 at the top left.'
        target:
          type: array
          minItems: 2
          maxItems: 2
          description: '`[x, y]`.'
        queries:
          type: array
          items:
            type: array
            prefixItems:
            - type: array
              prefixItems:
              - type: integer
              - type: integer
              minItems: 2
              maxItems: 2
            - type: array
              prefixItems:
              - type: integer
              - type: integer
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          description: Many `[source, target]` pairs, in place of one.
        diagonal:
          type: boolean
          description: Allow steps to 8 neighbours, cutting no corner. Default true.
        grid:
          type: array
          items:
            type:
            - string
            - array
            items:
              type:
              - number
              - 'null'
              minimum: 0
          description: 'Rows from the top: strings (`.` free, `#` blocked), or arrays of the cost of entering
            each cell (null: blocked).'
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
        costs_only:
          type: boolean
          description: Leave out each path's `nodes`.
        trace:
          type: boolean
          description: List the first 10,000 expansions, with g, h and f.
        heuristic_weight:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: 'For `weighted-astar`: f = g + this·h. Default 1.5.'
        heuristic:
          type: string
          enum:
          - octile
          - manhattan
          - straight-line
          - euclidean
          - zero
          - landmarks
          description: 'Each is scaled to be admissible. Default: the best one.'
        algorithm:
          type: string
          enum:
          - auto
          - astar
          - greedy
          - dijkstra
          - weighted-astar
          - jump-points
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          - movingai
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
        initial:
          description: Start here. The result is never worse.
          $ref: '#/components/schemas/Paths'
      additionalProperties: false
    GridPathResult:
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
          $ref: '#/components/schemas/Paths'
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
    GridPathJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - grid-path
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
          - $ref: '#/components/schemas/GridPathResult'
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
      required:
      - at_most
      - move
      - outcome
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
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
    PuzzleSolution:
      type: object
      properties:
        solvable:
          type: boolean
          description: Whether the goal can be reached at all.
        moves:
          maxLength: 100000
          type:
          - array
          - 'null'
          items:
            type: integer
          description: The tiles to slide into the blank, in order. Null if it is not solvable.
        trace:
          type: array
          items:
            type: object
            properties:
              tiles:
                type: array
              g:
                type: number
              h:
                type: number
              f:
                type: number
          description: The positions expanded, in order, if `trace` was asked for.
      additionalProperties: false
    SlidingPuzzleRequest:
      type: object
      properties:
        tiles:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
          description: Rows, up to 5 by 5, of the numbers from 0 on. 0 is the blank.
        goal:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
          description: 'The same tiles as they should end. Default: in order, the blank last.'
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
        parallel:
          type: integer
          minimum: 1
          description: Run this many searches, each with these limits, and merge them.
        trace:
          type: boolean
          description: List the first 10,000 expansions, with g, h and f.
        heuristic_weight:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: 'For `weighted-astar`: f = g + this·h. Default 1.5.'
        heuristic:
          type: string
          enum:
          - pattern-database
          - manhattan
          - misplaced
          description: 'Default: pattern databases, where the puzzle is hard enough.'
        max_states:
          type: integer
          minimum: 10
          maximum: 16000000
          description: Positions that a best-first search may keep. Default 8,000,000.
        algorithm:
          type: string
          enum:
          - auto
          - ida-star
          - astar
          - greedy
          - dijkstra
          - weighted-astar
          - beam
          description: 'Default `auto`: our best.'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
        initial:
          description: Start here. The result is never worse.
          $ref: '#/components/schemas/PuzzleSolution'
      required:
      - tiles
      additionalProperties: false
    SlidingPuzzleResult:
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
          $ref: '#/components/schemas/PuzzleSolution'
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
    SlidingPuzzleJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - sliding-puzzle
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
          - $ref: '#/components/schemas/SlidingPuzzleResult'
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
    VertexCoverCheck:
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
          description: A cover ignores edge weights.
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
        node_weight:
          type:
          - string
          - 'null'
          description: 'The node attribute to use. Default: `weight`, else 1. Null asks for 1.'
        complement:
          type: boolean
          description: Cover the complement, so that `independent_set` is a clique as sent.
        solution:
          $ref: '#/components/schemas/CoverSolution'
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
    KnapsackCheck:
      type: object
      properties:
        capacity:
          type: number
          description: Required, unless the file or instance has one.
        items:
          type: array
          items:
            type: object
            required:
            - value
            - weight
            properties:
              id:
                type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              value:
                type: number
              weight:
                type: number
          description: With an `id` on all or on none; then they are known by position, from 0.
        id_column:
          type: string
          description: 'CSV: the column of the ids.'
        value_column:
          type: string
          description: 'CSV: the column of the values.'
        weight_column:
          type: string
          description: 'CSV: the column of the weights.'
        decimal:
          type: string
          enum:
          - point
          - comma
          description: 'CSV: the decimal mark.'
        solution:
          $ref: '#/components/schemas/KnapsackSolution'
        format:
          type: string
          enum:
          - json
          - csv
          - pisinger
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
      required:
      - solution
      additionalProperties: false
    TspCheck:
      type: object
      properties:
        start:
          type:
          - string
          - number
          - array
          description: 'The first stop. Default: any.'
        end:
          type:
          - string
          - number
          - array
          description: 'The last stop. Default: any.'
        round_trip:
          type: boolean
          description: 'Whether to return to the first stop. Default: true, unless `end` is another stop.'
        points:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type: number
              - type: number
              minItems: 2
              maxItems: 2
            - type: object
              required:
              - lat
              - lon
              properties:
                id:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                lat:
                  type: number
                lon:
                  type: number
            - type: object
              required:
              - x
              - y
              properties:
                id:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                x:
                  type: number
                y:
                  type: number
          description: Each `[x, y]`, `{id, x, y}` or `{id, lat, lon}`; `id` is optional.
        matrix:
          type: array
          items:
            type: array
            items:
              type:
              - number
              - 'null'
              minimum: 0
          description: 'Instead: from each row''s stop to each column''s. Null means no way.'
        ids:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: 'The stops of a matrix. Default: positions from 0.'
        id_column:
          type: string
          description: 'CSV: the column of each stop''s id.'
        lat_column:
          type: string
          description: 'CSV: the column of each stop''s latitude.'
        lon_column:
          type: string
          description: 'CSV: the column of each stop''s longitude.'
        x_column:
          type: string
          description: 'CSV: the column of each stop''s x.'
        y_column:
          type: string
          description: 'CSV: the column of each stop''s y.'
        decimal:
          type: string
          enum:
          - point
          - comma
          description: 'CSV: the decimal mark.'
        solution:
          $ref: '#/components/schemas/Route'
        format:
          type: string
          enum:
          - json
          - tsplib
          - csv
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
      required:
      - solution
      additionalProperties: false
    PathCheck:
      type: object
      properties:
        source:
          type:
          - string
          - number
          - array
          description: Where the path starts.
        target:
          type:
          - string
          - number
          - array
          description: Where it ends.
        queries:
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
          description: Many `[source, target]` pairs, in place of one.
        heuristic:
          type:
          - string
          - array
          - object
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
          description: 'One of auto, straight-line, great-circle, manhattan, zero, landmarks, or `[[node,
            h]]` or `{node: h}`.'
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
          $ref: '#/components/schemas/PathSolution'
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
    GridPathCheck:
      type: object
      properties:
        source:
          type: array
          minItems: 2
          maxItems: 2
          description: '`[x, y]`, from 0 at the top left.'
        target:
          type: array
          minItems: 2
          maxItems: 2
          description: '`[x, y]`.'
        queries:
          type: array
          items:
            type: array
            prefixItems:
            - type: array
              prefixItems:
              - type: integer
              - type: integer
              minItems: 2
              maxItems: 2
            - type: array
              prefixItems:
              - type: integer
              - type: integer
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          description: Many `[source, target]` pairs, in place of one.
        diagonal:
          type: boolean
          description: Allow steps to 8 neighbours, cutting no corner. Default true.
        grid:
          type: array
          items:
            type:
            - string
            - array
            items:
              type:
              - number
              - 'null'
              minimum: 0
          description: 'Rows from the top: strings (`.` free, `#` blocked), or arrays of the cost of entering
            each cell (null: blocked).'
        solution:
          $ref: '#/components/schemas/Paths'
        format:
          type: string
          enum:
          - json
          - movingai
          description: The body's format. A file takes this and its options in the query string.
        instance:
          type: string
          description: A stored problem's id, in place of the problem.
      required:
      - solution
      additionalProperties: false
    SlidingPuzzleCheck:
      type: object
      properties:
        tiles:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
          description: Rows, up to 5 by 5, of the numbers from 0 on. 0 is the blank.
        goal:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
          description: 'The same tiles as they should end. Default: in order, the blank last.'
        solution:
          $ref: '#/components/schemas/PuzzleSolution'
        format:
          type: string
          enum:
          - json
          description: The body's format. A file takes this and its options in the query string.
      required:
      - solution
      - tiles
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
    VertexCoverProblem:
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
          description: A cover ignores edge weights.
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
        node_weight:
          type:
          - string
          - 'null'
          description: 'The node attribute to use. Default: `weight`, else 1. Null asks for 1.'
        complement:
          type: boolean
          description: Cover the complement, so that `independent_set` is a clique as sent.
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
    KnapsackProblem:
      type: object
      properties:
        capacity:
          type: number
          description: Required, unless the file or instance has one.
        items:
          type: array
          items:
            type: object
            required:
            - value
            - weight
            properties:
              id:
                type:
                - string
                - number
                - array
                description: Returned exactly as sent.
              value:
                type: number
              weight:
                type: number
          description: With an `id` on all or on none; then they are known by position, from 0.
        id_column:
          type: string
          description: 'CSV: the column of the ids.'
        value_column:
          type: string
          description: 'CSV: the column of the values.'
        weight_column:
          type: string
          description: 'CSV: the column of the weights.'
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
          - pisinger
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    TspProblem:
      type: object
      properties:
        start:
          type:
          - string
          - number
          - array
          description: 'The first stop. Default: any.'
        end:
          type:
          - string
          - number
          - array
          description: 'The last stop. Default: any.'
        round_trip:
          type: boolean
          description: 'Whether to return to the first stop. Default: true, unless `end` is another stop.'
        points:
          type: array
          items:
            anyOf:
            - type: array
              prefixItems:
              - type: number
              - type: number
              minItems: 2
              maxItems: 2
            - type: object
              required:
              - lat
              - lon
              properties:
                id:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                lat:
                  type: number
                lon:
                  type: number
            - type: object
              required:
              - x
              - y
              properties:
                id:
                  type:
                  - string
                  - number
                  - array
                  description: Returned exactly as sent.
                x:
                  type: number
                y:
                  type: number
          description: Each `[x, y]`, `{id, x, y}` or `{id, lat, lon}`; `id` is optional.
        matrix:
          type: array
          items:
            type: array
            items:
              type:
              - number
              - 'null'
              minimum: 0
          description: 'Instead: from each row''s stop to each column''s. Null means no way.'
        ids:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: 'The stops of a matrix. Default: positions from 0.'
        id_column:
          type: string
          description: 'CSV: the column of each stop''s id.'
        lat_column:
          type: string
          description: 'CSV: the column of each stop''s latitude.'
        lon_column:
          type: string
          description: 'CSV: the column of each stop''s longitude.'
        x_column:
          type: string
          description: 'CSV: the column of each stop''s x.'
        y_column:
          type: string
          description: 'CSV: the column of each stop''s y.'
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
          - tsplib
          - csv
          description: The body's format. A file takes this and its options in the query string.
      additionalProperties: false
    PathProblem:
      type: object
      properties:
        source:
          type:
          - string
          - number
          - array
          description: Where the path starts.
        target:
          type:
          - string
          - number
          - array
          description: Where it ends.
        queries:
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
          description: Many `[source, target]` pairs, in place of one.
        heuristic:
          type:
          - string
          - array
          - object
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
          description: 'One of auto, straight-line, great-circle, manhattan, zero, landmarks, or `[[node,
            h]]` or `{node: h}`.'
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
    GridPathProblem:
      type: object
      properties:
        source:
          type: array
          minItems: 2
          maxItems: 2
          description: '`[x, y]`, from 0 at the top left.'
        target:
          type: array
          minItems: 2
          maxItems: 2
          description: '`[x, y]`.'
        queries:
          type: array
          items:
            type: array
            prefixItems:
            - type: array
              prefixItems:
              - type: integer
              - type: integer
              minItems: 2
              maxItems: 2
            - type: array
              prefixItems:
              - type: integer
              - type: integer
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          description: Many `[source, target]` pairs, in place of one.
        diagonal:
          type: boolean
          description: Allow steps to 8 neighbours, cutting no corner. Default true.
        grid:
          type: array
          items:
            type:
            - string
            - array
            items:
              type:
              - number
              - 'null'
              minimum: 0
          description: 'Rows from the top: strings (`.` free, `#` blocked), or arrays of the cost of entering
            each cell (null: blocked).'
        format:
          type: string
          enum:
          - json
          - movingai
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
    BanditSummary:
      type: object
      properties:
        name:
          type: string
        created_at:
          type: string
          format: date-time
        pulls:
          type: integer
      required:
      - created_at
      - name
      - pulls
      additionalProperties: false
    BanditPage:
      type: object
      properties:
        bandits:
          type: array
          items:
            $ref: '#/components/schemas/BanditSummary'
        next_cursor:
          type:
          - string
          - 'null'
      required:
      - bandits
      - next_cursor
      additionalProperties: false
    BanditDesign:
      type: object
      properties:
        algorithm:
          type: string
          enum:
          - ucb1
          - thompson
          description: Default `ucb1`.
        c:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: How much `ucb1` explores. Default 1.
        reward_range:
          type: array
          minItems: 2
          maxItems: 2
          description: The lowest and the highest reward. Default [0, 1].
        reward_timeout:
          type: number
          minimum: 0.0
          maximum: 31622400.0
          description: Seconds until a pull counts as the lowest reward. Default a day.
        pull_ttl:
          type: number
          minimum: 0.0
          maximum: 31622400.0
          description: Seconds after that in which it takes a late reward. Default 7 days.
        subject_ttl:
          type: number
          minimum: 0.0
          maximum: 31622400.0
          description: Seconds for which an idle subject keeps its arm. Default 30 days.
        arms:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: Their ids. One that is left out is removed.
        paused:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: Those of `arms` that are not to be chosen. Default none.
      required:
      - arms
      additionalProperties: false
    Arm:
      type: object
      properties:
        id:
          type:
          - string
          - number
          - array
          description: As it was sent.
        status:
          type: string
          enum:
          - active
          - paused
          - removed
        pulls:
          type: integer
          description: Pending ones included.
        pending:
          type: integer
          description: Pulls that have no reward and have not timed out.
        timed_out:
          type: integer
          description: Pulls that count as the lowest reward, because none came.
        late:
          type: integer
          description: Rewards that came after the timeout. They count.
        reward:
          type: number
          description: The sum, over pulls not pending.
        mean:
          type:
          - number
          - 'null'
          description: Of the pulls that are not pending.
        estimate:
          type:
          - number
          - 'null'
          description: The mean if pulls that later ones have overtaken stay silent.
        interval:
          type: array
          minItems: 2
          maxItems: 2
          description: A 95% confidence interval for the arm's true mean.
          items:
            type: number
      required:
      - estimate
      - id
      - interval
      - late
      - mean
      - pending
      - pulls
      - reward
      - status
      - timed_out
      additionalProperties: false
    Bandit:
      type: object
      properties:
        algorithm:
          type: string
          enum:
          - ucb1
          - thompson
          description: Default `ucb1`.
        c:
          type: number
          minimum: 0.0
          maximum: 1000000.0
          description: How much `ucb1` explores. Default 1.
        reward_range:
          type: array
          minItems: 2
          maxItems: 2
          description: The lowest and the highest reward. Default [0, 1].
        reward_timeout:
          type: number
          minimum: 0.0
          maximum: 31622400.0
          description: Seconds until a pull counts as the lowest reward. Default a day.
        pull_ttl:
          type: number
          minimum: 0.0
          maximum: 31622400.0
          description: Seconds after that in which it takes a late reward. Default 7 days.
        subject_ttl:
          type: number
          minimum: 0.0
          maximum: 31622400.0
          description: Seconds for which an idle subject keeps its arm. Default 30 days.
        name:
          type: string
        arms:
          type: array
          items:
            $ref: '#/components/schemas/Arm'
        paused:
          type: array
          items:
            type:
            - string
            - number
            - array
            description: Returned exactly as sent.
          description: The arms that are paused.
      required:
      - arms
      - name
      - paused
      additionalProperties: false
    PullRequest:
      type: object
      properties:
        subject:
          type:
          - string
          - integer
          description: Keeps its arm while that is active.
      additionalProperties: false
    Pull:
      type: object
      properties:
        id:
          type: string
        arm:
          type:
          - string
          - number
          - array
          description: The arm to use.
      required:
      - arm
      - id
      additionalProperties: false
    RewardRequest:
      type: object
      properties:
        reward:
          type: number
      required:
      - reward
      additionalProperties: false
    Reward:
      type: object
      properties:
        id:
          type: string
        arm:
          type:
          - string
          - number
          - array
          description: The arm to use.
        reward:
          type: number
        late:
          type: boolean
          description: It came after `reward_timeout`.
      required:
      - arm
      - id
      - late
      - reward
      additionalProperties: false
    BatchRequest:
      type: object
      properties:
        rewards:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              reward:
                type: number
            required:
            - id
            - reward
          description: 'To record first: all of them, or none.'
        pulls:
          type: integer
          minimum: 0
          description: How many to draw, up to 10,000.
        subjects:
          type: array
          items:
            type:
            - string
            - integer
          description: Draws a pull for each, in this order.
      additionalProperties: false
    Batch:
      type: object
      properties:
        recorded:
          type: integer
          description: The rewards sent, all of which are now on record.
        late:
          type: array
          description: The pulls whose rewards came late.
          items:
            type: string
        pulls:
          type: array
          items:
            $ref: '#/components/schemas/Pull'
      required:
      - late
      - pulls
      - recorded
      additionalProperties: false
    Option:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        choices:
          type: array
          description: Empty if free.
          items:
            type: string
      required:
      - choices
      - description
      - name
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
        extensions:
          type: object
          description: The format that each file extension stands for.
          additionalProperties:
            type: string
        options:
          type: array
          description: What may go in the query string beside a file.
          items:
            $ref: '#/components/schemas/Option'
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
      - extensions
      - formats
      - limits
      - name
      - options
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
    Error401:
      description: The service has keys, and the request has none of them.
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
    Error429:
      description: The key has too many jobs, or stores too much. See Retry-After.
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
  securitySchemes:
    key:
      type: http
      scheme: bearer
