openapi: 3.1.0
info:
  title: Warband
  version: 1.0.0
  description: 'Rolls and plays orcs for two small role-playing games, *Project: Grunt (V2)* and *Orc Laws of Glory* (OLOG).

    Anything marked `house` is ours, not theirs.


    The service keeps nothing. You send an orc and get the changed orc back, and every orc or foe that it returns is

    valid input to every call that takes one. The same `seed` and request always give the same result.


    A POST body is JSON whatever its `Content-Type` says, up to 1,048,576 bytes, and a blank one is `{}`. `null`

    means absent, `[]` is an empty object, `3.0` is 3, and `0` and `1` serve as booleans. Ids are listed as enums; as a

    courtesy they also match in any letter case, with spaces, hyphens or underscores, and by display name. Unknown fields

    are refused.


    Replies hold no `null` and no empty object. Errors are RFC 9457 problems: a 422 breaks this schema, and a 409 fits

    it but is refused by the rules.

    '
servers:
- url: /
security: []
tags:
- name: Roll orcs
  description: Roll an orc or a warband, or check an orc that you have written.
- name: Level up and equip
  description: 'Look after an orc between fights: levels, XP, gear and rest.'
- name: Make a roll
  description: 'Make one roll: an attack, a wound, a save, an idol or a test of morale.'
- name: Play turn by turn
  description: Run a fight turn by turn, on a grid. The caller keeps the encounter between calls.
- name: Run a fight
  description: Play a whole fight, once with a log or many times for the odds.
- name: Ask the odds
  description: Get the exact chances of a roll, for the same body that makes it.
- name: Raid a towngeon
  description: 'Get a raid for tonight: a Towngeon, keyed and tuned to the warband.'
- name: Map a towngeon
  description: Draw a Towngeon's map, as a picture or as a scene for a VTT.
- name: Draw portraits
  description: Draw an orc as a portrait or a token, and a foe as a token.
- name: Look things up
  description: Look up Grunt's tables, items and foes, or print its handbook.
- name: Play OLOG
  description: Roll and play orcs for *Orc Laws of Glory*.
- name: Ask the service
  description: Read how the service rules, and check that it is up.
paths:
  /v1/grunt/orc:
    get:
      operationId: gruntOrc
      tags:
      - Roll orcs
      summary: Roll an orc
      description: 'Each field is a pin: it sets that part of the level-0 orc whatever the dice say, and never changes what
        else is rolled. To make one of the reply''s open `choices`, repeat the request with its `seed` and that pin.'
      parameters:
      - name: name
        in: query
        description: Its name.
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        allowEmptyValue: true
      - name: strong
        in: query
        description: Its Strong bonus at level 0.
        schema:
          type: integer
          minimum: 1
          maximum: 99
        allowEmptyValue: true
      - name: sharp
        in: query
        description: Its Sharp bonus at level 0.
        schema:
          type: integer
          minimum: 1
          maximum: 99
        allowEmptyValue: true
      - name: ego
        in: query
        description: Its Ego bonus at level 0.
        schema:
          type: integer
          minimum: 1
          maximum: 99
        allowEmptyValue: true
      - name: body
        in: query
        description: From the Body table.
        schema:
          type: string
          enum:
          - Mountainous
          - Chiseled from Granite
          - Short and Pudgy
          - Wider than you are Tall
          - Skin's falling off
          - Skin's too tight
        allowEmptyValue: true
      - name: face
        in: query
        description: From the Face table.
        schema:
          type: string
          enum:
          - Intimidating
          - Horrifying
          - Disgusting
          - Forgettable
          - Lopsided
          - Cartoonish
        allowEmptyValue: true
      - name: tusks
        in: query
        description: From the Tusks table.
        schema:
          type: string
          enum:
          - Like two daggers
          - Juts forward then up
          - Oversized
          - Undersized
          - Tattoo'd
          - Capped
        allowEmptyValue: true
      - name: hair
        in: query
        description: From the Hair table.
        schema:
          type: string
          enum:
          - Bald
          - Buzzed
          - Rows
          - Braids
          - Mohawk
          - Top Knot
        allowEmptyValue: true
      - name: markings
        in: query
        description: From the Markings table.
        schema:
          type: string
          enum:
          - None
          - Tribe Tattoos
          - Burns
          - Tribe Scarring
          - Branded
          - Pockmarked
        allowEmptyValue: true
      - name: attitude
        in: query
        description: From the Attitude table.
        schema:
          type: string
          enum:
          - Heated
          - Angry
          - Bloodthirsty
          - Irritable
          - Opportunistic
          - Bitter
        allowEmptyValue: true
      - name: weapon
        in: query
        description: Its weapon.
        schema:
          type: string
          enum:
          - sword
          - battleaxe
          - maul
          - dagger
          - orcbow
          - crooked_staff
          - war_flail
          - greataxe
          - javelin
          - crossbow
          - unarmed
        allowEmptyValue: true
      - name: armor
        in: query
        description: Its armor.
        schema:
          type: string
          enum:
          - improvised
          - light
          - heavy
          - shield
          - helmet
          - none
        allowEmptyValue: true
      - name: misc
        in: query
        description: 'Its third piece of equipment: any weapon, tool or idol.'
        schema:
          type: string
          enum:
          - sword
          - battleaxe
          - maul
          - dagger
          - orcbow
          - crooked_staff
          - war_flail
          - greataxe
          - javelin
          - crossbow
          - unarmed
          - chain
          - net
          - shovel
          - bear_trap
          - dragons_dirt
          - caltrops
          - fire_pot
          - smoke_pot
          - grog
          - war_drum
          - dillo_jerky
          - shrunken_goblin_head
          - boar_heart
          - screaming_skull
          - leech_jar
          - troll_knuckle
          - hangmans_knot
          - crows_eye
          - thunder_egg
          - witchs_ember
        allowEmptyValue: true
      - name: staff_effect
        in: query
        description: What its Crooked Staff does, if it has one.
        schema:
          type: string
          maxLength: 200
        allowEmptyValue: true
      - name: level
        in: query
        description: 'Makes a named veteran: the same orc after this many random level-ups. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 30
        example: 3
        allowEmptyValue: true
      - name: path
        in: query
        description: 'The War Path that rolled level-up choices use. `sneak` and `dark` are house tables. Default: `brute`.'
        schema:
          type: string
          enum:
          - brute
          - sneak
          - dark
        allowEmptyValue: true
      - name: xp
        in: query
        description: 'Its XP, so that a replacement can share the warband''s. Default: what `level` needs.'
        schema:
          type: integer
          minimum: 0
          maximum: 9999999
        allowEmptyValue: true
      - name: ref
        in: query
        description: Your own reference, such as a token's id. It comes back untouched.
        schema:
          type: string
          maxLength: 64
        allowEmptyValue: true
      - name: seed
        in: query
        description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        example: grok
        allowEmptyValue: true
      - name: dice
        in: query
        description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntOrcDice'
            example: {}
      - name: dice_only
        in: query
        description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      - name: xp_curve
        in: query
        description: '`flat`: each level after the first costs 1000 XP. `rising`: the step from L to L + 1 costs 1000 × L.
          Default: `flat`.'
        schema:
          type: string
          enum:
          - flat
          - rising
        allowEmptyValue: true
      - name: war_path_limit
        in: query
        description: 'One War Path roll `per_level`, or only `once` in a career. Default: `per_level`.'
        schema:
          type: string
          enum:
          - per_level
          - once
        allowEmptyValue: true
      - name: natural_20_hits
        in: query
        description: If true, a natural 20 is always a clean hit, for foes too.
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      - name: group_hd
        in: query
        description: 'Whether a group adds its `mean` or its `total` HD to its mean Defense. Default: `mean`.'
        schema:
          type: string
          enum:
          - mean
          - total
        allowEmptyValue: true
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      responses:
        '200':
          description: A newly rolled orc.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntOrcReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
          links:
            GruntSheet:
              operationId: gruntSheet
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
            GruntLevelUp:
              operationId: gruntLevelUp
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                choices:
                - strong
                - brute
                - tool: net
                seed: scars
            GruntXp:
              operationId: gruntXp
              description: Send the reply's `orc` in `orcs`.
              x-requestBody:
                orcs:
                - $response.body#/orc
                deeds:
                - village
                - high
                - 25
            GruntGear:
              operationId: gruntGear
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                take:
                - shield
                - weapon:
                    name: Warpick
                    damage: 1d8+1
                wield: warpick
                seed: grok
            GruntRest:
              operationId: gruntRest
              description: Send the reply's `orc` in `orcs`.
              x-requestBody:
                orcs:
                - $response.body#/orc
                seed: grok
            GruntAttack:
              operationId: gruntAttack
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                target: guard
                nearby:
                - peasant
                seed: grok
            GruntGroupAttack:
              operationId: gruntGroupAttack
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                group:
                - id: peasant
                  count: 8
                seed: grok
            GruntDefend:
              operationId: gruntDefend
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                attacker: guard
                seed: grok
            GruntDamage:
              operationId: gruntDamage
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                amount: 2d6
                seed: grok
            GruntSave:
              operationId: gruntSave
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                ability: strong
                task: lift
                seed: grok
            GruntIdol:
              operationId: gruntIdol
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                seed: grok
            GruntMorale:
              operationId: gruntMorale
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                target: guard
                orc: $response.body#/orc
                seed: grok
            GruntEncounter:
              operationId: gruntEncounter
              description: Send the reply's `orc` in `orcs`.
              x-requestBody:
                orcs:
                - $response.body#/orc
                foes:
                - id: guard
                  count: 3
            GruntFight:
              operationId: gruntFight
              description: Send the reply's `orc` in `orcs`.
              x-requestBody:
                orcs:
                - $response.body#/orc
                foes:
                - id: guard
                  count: 3
                seed: gatehouse
            GruntFightOdds:
              operationId: gruntFightOdds
              description: Send the reply's `orc` in `orcs`.
              x-requestBody:
                orcs:
                - $response.body#/orc
                foes:
                - id: guard
                  count: 3
                seed: gatehouse
                trials: 200
            GruntAttackOdds:
              operationId: gruntAttackOdds
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                target: guard
                nearby:
                - peasant
            GruntGroupAttackOdds:
              operationId: gruntGroupAttackOdds
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                group:
                - id: peasant
                  count: 8
            GruntDefendOdds:
              operationId: gruntDefendOdds
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                attacker: guard
            GruntSaveOdds:
              operationId: gruntSaveOdds
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                ability: strong
                task: lift
            GruntIdolOdds:
              operationId: gruntIdolOdds
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
            GruntTunedTowngeon:
              operationId: gruntTunedTowngeon
              description: Send the reply's `orc` in `orcs`.
              x-requestBody:
                kind: village
                orcs:
                - $response.body#/orc
                seed: grok
        '304':
          description: The `If-None-Match` tag is still good.
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
    post:
      operationId: gruntOrcByPost
      tags:
      - Roll orcs
      summary: Roll an orc
      description: 'Each field is a pin: it sets that part of the level-0 orc whatever the dice say, and never changes what
        else is rolled. To make one of the reply''s open `choices`, repeat the request with its `seed` and that pin.'
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntOrcByPostRequest'
            example:
              seed: grok
              level: 3
      responses:
        '200':
          description: A newly rolled orc.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntOrcReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
          links:
            GruntSheet:
              operationId: gruntSheet
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
            GruntLevelUp:
              operationId: gruntLevelUp
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                choices:
                - strong
                - brute
                - tool: net
                seed: scars
            GruntXp:
              operationId: gruntXp
              description: Send the reply's `orc` in `orcs`.
              x-requestBody:
                orcs:
                - $response.body#/orc
                deeds:
                - village
                - high
                - 25
            GruntGear:
              operationId: gruntGear
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                take:
                - shield
                - weapon:
                    name: Warpick
                    damage: 1d8+1
                wield: warpick
                seed: grok
            GruntRest:
              operationId: gruntRest
              description: Send the reply's `orc` in `orcs`.
              x-requestBody:
                orcs:
                - $response.body#/orc
                seed: grok
            GruntAttack:
              operationId: gruntAttack
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                target: guard
                nearby:
                - peasant
                seed: grok
            GruntGroupAttack:
              operationId: gruntGroupAttack
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                group:
                - id: peasant
                  count: 8
                seed: grok
            GruntDefend:
              operationId: gruntDefend
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                attacker: guard
                seed: grok
            GruntDamage:
              operationId: gruntDamage
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                amount: 2d6
                seed: grok
            GruntSave:
              operationId: gruntSave
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                ability: strong
                task: lift
                seed: grok
            GruntIdol:
              operationId: gruntIdol
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                seed: grok
            GruntMorale:
              operationId: gruntMorale
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                target: guard
                orc: $response.body#/orc
                seed: grok
            GruntEncounter:
              operationId: gruntEncounter
              description: Send the reply's `orc` in `orcs`.
              x-requestBody:
                orcs:
                - $response.body#/orc
                foes:
                - id: guard
                  count: 3
            GruntFight:
              operationId: gruntFight
              description: Send the reply's `orc` in `orcs`.
              x-requestBody:
                orcs:
                - $response.body#/orc
                foes:
                - id: guard
                  count: 3
                seed: gatehouse
            GruntFightOdds:
              operationId: gruntFightOdds
              description: Send the reply's `orc` in `orcs`.
              x-requestBody:
                orcs:
                - $response.body#/orc
                foes:
                - id: guard
                  count: 3
                seed: gatehouse
                trials: 200
            GruntAttackOdds:
              operationId: gruntAttackOdds
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                target: guard
                nearby:
                - peasant
            GruntGroupAttackOdds:
              operationId: gruntGroupAttackOdds
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                group:
                - id: peasant
                  count: 8
            GruntDefendOdds:
              operationId: gruntDefendOdds
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                attacker: guard
            GruntSaveOdds:
              operationId: gruntSaveOdds
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                ability: strong
                task: lift
            GruntIdolOdds:
              operationId: gruntIdolOdds
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
            GruntTunedTowngeon:
              operationId: gruntTunedTowngeon
              description: Send the reply's `orc` in `orcs`.
              x-requestBody:
                kind: village
                orcs:
                - $response.body#/orc
                seed: grok
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/warband:
    get:
      operationId: gruntWarband
      tags:
      - Roll orcs
      summary: Roll a warband
      description: The pins apply to every member, and each member's seed rebuilds it through `/orc`. `count` × (`level` +
        1) may be 5,000 at most.
      parameters:
      - name: count
        in: query
        description: 'How many orcs. A larger count only adds members. Default: 5.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        example: 3
        allowEmptyValue: true
      - name: name
        in: query
        description: Its name.
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        allowEmptyValue: true
      - name: strong
        in: query
        description: Its Strong bonus at level 0.
        schema:
          type: integer
          minimum: 1
          maximum: 99
        allowEmptyValue: true
      - name: sharp
        in: query
        description: Its Sharp bonus at level 0.
        schema:
          type: integer
          minimum: 1
          maximum: 99
        allowEmptyValue: true
      - name: ego
        in: query
        description: Its Ego bonus at level 0.
        schema:
          type: integer
          minimum: 1
          maximum: 99
        allowEmptyValue: true
      - name: body
        in: query
        description: From the Body table.
        schema:
          type: string
          enum:
          - Mountainous
          - Chiseled from Granite
          - Short and Pudgy
          - Wider than you are Tall
          - Skin's falling off
          - Skin's too tight
        allowEmptyValue: true
      - name: face
        in: query
        description: From the Face table.
        schema:
          type: string
          enum:
          - Intimidating
          - Horrifying
          - Disgusting
          - Forgettable
          - Lopsided
          - Cartoonish
        allowEmptyValue: true
      - name: tusks
        in: query
        description: From the Tusks table.
        schema:
          type: string
          enum:
          - Like two daggers
          - Juts forward then up
          - Oversized
          - Undersized
          - Tattoo'd
          - Capped
        allowEmptyValue: true
      - name: hair
        in: query
        description: From the Hair table.
        schema:
          type: string
          enum:
          - Bald
          - Buzzed
          - Rows
          - Braids
          - Mohawk
          - Top Knot
        allowEmptyValue: true
      - name: markings
        in: query
        description: From the Markings table.
        schema:
          type: string
          enum:
          - None
          - Tribe Tattoos
          - Burns
          - Tribe Scarring
          - Branded
          - Pockmarked
        allowEmptyValue: true
      - name: attitude
        in: query
        description: From the Attitude table.
        schema:
          type: string
          enum:
          - Heated
          - Angry
          - Bloodthirsty
          - Irritable
          - Opportunistic
          - Bitter
        allowEmptyValue: true
      - name: weapon
        in: query
        description: Its weapon.
        schema:
          type: string
          enum:
          - sword
          - battleaxe
          - maul
          - dagger
          - orcbow
          - crooked_staff
          - war_flail
          - greataxe
          - javelin
          - crossbow
          - unarmed
        allowEmptyValue: true
      - name: armor
        in: query
        description: Its armor.
        schema:
          type: string
          enum:
          - improvised
          - light
          - heavy
          - shield
          - helmet
          - none
        allowEmptyValue: true
      - name: misc
        in: query
        description: 'Its third piece of equipment: any weapon, tool or idol.'
        schema:
          type: string
          enum:
          - sword
          - battleaxe
          - maul
          - dagger
          - orcbow
          - crooked_staff
          - war_flail
          - greataxe
          - javelin
          - crossbow
          - unarmed
          - chain
          - net
          - shovel
          - bear_trap
          - dragons_dirt
          - caltrops
          - fire_pot
          - smoke_pot
          - grog
          - war_drum
          - dillo_jerky
          - shrunken_goblin_head
          - boar_heart
          - screaming_skull
          - leech_jar
          - troll_knuckle
          - hangmans_knot
          - crows_eye
          - thunder_egg
          - witchs_ember
        allowEmptyValue: true
      - name: staff_effect
        in: query
        description: What its Crooked Staff does, if it has one.
        schema:
          type: string
          maxLength: 200
        allowEmptyValue: true
      - name: level
        in: query
        description: 'Makes a named veteran: the same orc after this many random level-ups. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 30
        allowEmptyValue: true
      - name: path
        in: query
        description: 'The War Path that rolled level-up choices use. `sneak` and `dark` are house tables. Default: `brute`.'
        schema:
          type: string
          enum:
          - brute
          - sneak
          - dark
        allowEmptyValue: true
      - name: xp
        in: query
        description: 'Its XP, so that a replacement can share the warband''s. Default: what `level` needs.'
        schema:
          type: integer
          minimum: 0
          maximum: 9999999
        allowEmptyValue: true
      - name: ref
        in: query
        description: Your own reference, such as a token's id. It comes back untouched.
        schema:
          type: string
          maxLength: 64
        allowEmptyValue: true
      - name: seed
        in: query
        description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        example: raid
        allowEmptyValue: true
      - name: xp_curve
        in: query
        description: '`flat`: each level after the first costs 1000 XP. `rising`: the step from L to L + 1 costs 1000 × L.
          Default: `flat`.'
        schema:
          type: string
          enum:
          - flat
          - rising
        allowEmptyValue: true
      - name: war_path_limit
        in: query
        description: 'One War Path roll `per_level`, or only `once` in a career. Default: `per_level`.'
        schema:
          type: string
          enum:
          - per_level
          - once
        allowEmptyValue: true
      - name: natural_20_hits
        in: query
        description: If true, a natural 20 is always a clean hit, for foes too.
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      - name: group_hd
        in: query
        description: 'Whether a group adds its `mean` or its `total` HD to its mean Defense. Default: `mean`.'
        schema:
          type: string
          enum:
          - mean
          - total
        allowEmptyValue: true
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
        allowEmptyValue: true
      responses:
        '200':
          description: A newly rolled warband.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntWarbandReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
        '304':
          description: The `If-None-Match` tag is still good.
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
    post:
      operationId: gruntWarbandByPost
      tags:
      - Roll orcs
      summary: Roll a warband
      description: The pins apply to every member, and each member's seed rebuilds it through `/orc`. `count` × (`level` +
        1) may be 5,000 at most.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
        allowEmptyValue: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntWarbandByPostRequest'
            example:
              seed: raid
              count: 3
      responses:
        '200':
          description: A newly rolled warband.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntWarbandReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/sheet:
    post:
      operationId: gruntSheet
      tags:
      - Roll orcs
      summary: Check and fill in an orc
      description: Turns as much of a sheet as you have into a whole orc, with its portrait.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntSheetRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
      responses:
        '200':
          description: An orc, checked and filled in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntSheetReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/level-up:
    post:
      operationId: gruntLevelUp
      tags:
      - Level up and equip
      summary: Level up
      description: 'One level: 3 HP and three choices. Level 1 takes a first kill and earns a name; later levels take XP.'
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntLevelUpRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
                xp: 1000
              choices:
              - strong
              - brute
              - tool: net
              seed: scars
      responses:
        '200':
          description: An orc one level higher.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntLevelUpReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/xp:
    post:
      operationId: gruntXp
      tags:
      - Level up and equip
      summary: Award XP
      description: 'Every orc gets the whole award: 50 for low risk, 100 for moderate and 200 for high.'
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntXpRequest'
            example:
              orcs:
              - name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              deeds:
              - village
              - high
              - 25
      responses:
        '200':
          description: A warband after an award of XP.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntXpReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/gear:
    post:
      operationId: gruntGear
      tags:
      - Level up and equip
      summary: Change gear
      description: Drop, take and wield, in that order. A change is refused if it leaves a count over its limit and higher
        than before. New armor replaces a broken piece.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntGearRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              take:
              - shield
              - weapon:
                  name: Warpick
                  damage: 1d8+1
              wield: warpick
              seed: grok
      responses:
        '200':
          description: The orc after a change of gear.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntGearReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/rest:
    post:
      operationId: gruntRest
      tags:
      - Level up and equip
      summary: Rest for a night
      description: A house rule. An orc who is down makes a Strong save or dies. Each of the living regains d8 + Strong +
        level HP.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntRestRequest'
            example:
              orcs:
              - name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
                hp: 2
              - name: Snag
                hp: 0
              seed: grok
      responses:
        '200':
          description: A warband in the morning.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntRestReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/attack:
    post:
      operationId: gruntAttack
      tags:
      - Make a roll
      summary: Attack a foe
      description: d20 + Strong in melee, or + Sharp at range, against the target's Defense. A shot into a crowd can stray,
        and an axe cleaves on after a kill.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntAttackRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              target: guard
              nearby:
              - peasant
              seed: grok
      responses:
        '200':
          description: How an attack went.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntAttackReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/group-attack:
    post:
      operationId: gruntGroupAttack
      tags:
      - Make a roll
      summary: Attack a group
      description: One roll against up to ten lesser enemies, who are rabble or have at most half the orc's level in HD. Each
        point of damage kills one.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntGroupAttackRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              group:
              - id: peasant
                count: 8
              seed: grok
      responses:
        '200':
          description: How an attack on a group went.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntGroupAttackReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/defend:
    post:
      operationId: gruntDefend
      tags:
      - Make a roll
      summary: Be attacked
      description: A foe rolls against the orc's Defense; `advantage`, `disadvantage` and `modifier` are the foe's. Armor
        reduces the damage, and may wear when it stops it all or the hit is a critical.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntDefendRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              attacker: guard
              seed: grok
      responses:
        '200':
          description: How an attack on an orc went.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntDefendReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/damage:
    post:
      operationId: gruntDamage
      tags:
      - Make a roll
      summary: Take damage
      description: Harm with no attack roll, such as a trap or a stray arrow.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntDamageRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              amount: 2d6
              seed: grok
      responses:
        '200':
          description: What some damage did to an orc.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntDamageReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/save:
    post:
      operationId: gruntSave
      tags:
      - Make a roll
      summary: Make a save
      description: A d20 strictly under the Ability Defense, which is the bonus + 10.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntSaveRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              ability: strong
              task: lift
              seed: grok
      responses:
        '200':
          description: How a save went.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntSaveReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/idol:
    post:
      operationId: gruntIdol
      tags:
      - Make a roll
      summary: Use an idol
      description: Up to Ego d6s. Any 4 or more works, and matching dice make it weird.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntIdolRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              seed: grok
      responses:
        '200':
          description: How the use of an idol went.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntIdolReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/morale:
    post:
      operationId: gruntMorale
      tags:
      - Make a roll
      summary: Test a foe's morale
      description: The foe flees if 2d6 beats its morale. An orc who forces the test needs the `terror` talent; leave the
        orc out when the GM calls for it.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntMoraleRequest'
            example:
              target: guard
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
                talents:
                - terror
              seed: grok
      responses:
        '200':
          description: How a foe's morale save went.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntMoraleReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/encounter:
    post:
      operationId: gruntEncounter
      tags:
      - Play turn by turn
      summary: Start an encounter
      description: Puts both sides on a grid of 5 ft squares, and rolls nothing. Send the `encounter` to `/encounter/act`,
        with the `action` of any of its `options`.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntEncounterRequest'
            example:
              orcs:
              - name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              - name: Snag
                sharp: 3
                weapons:
                - orcbow
              foes:
              - id: guard
                count: 3
      responses:
        '200':
          description: An encounter, and what can be done in it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntEncounterReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
          links:
            GruntEncounterAct:
              operationId: gruntEncounterAct
              description: Send the reply's `encounter` as `encounter`.
              x-requestBody:
                encounter: $response.body#/encounter
                actions:
                - do: auto
                  until: side
                seed: grok
            GruntEncounterOdds:
              operationId: gruntEncounterOdds
              description: Send the reply's `encounter` as `encounter`.
              x-requestBody:
                encounter: $response.body#/encounter
                trials: 200
                seed: grok
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/encounter/act:
    post:
      operationId: gruntEncounterAct
      tags:
      - Play turn by turn
      summary: Act in an encounter
      description: 'Does the actions in order, and gives the changed encounter. A round can be one call: each orc''s action,
        then `{"do": "auto", "until": "side"}` for the foes. If one is refused, nothing is done, and the 409''s `action` is
        its index.'
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntEncounterActRequest'
            example:
              encounter:
                fighters:
                - id: o1
                  at:
                  - 0
                  - 0
                  orc:
                    name: Grok
                    level: 1
                    strong: 3
                    ego: 2
                    weapons:
                    - battleaxe
                    armor:
                    - light
                    idols:
                    - dillo_jerky
                - id: f1
                  name: Guard 1
                  at:
                  - 6
                  - 0
                  foe: guard
                - id: f2
                  name: Guard 2
                  at:
                  - 6
                  - 1
                  foe: guard
              actions:
              - do: attack
                actor: o1
                target: f1
              - do: auto
                until: side
              seed: grok
      responses:
        '200':
          description: An encounter after some actions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntEncounterActReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
          links:
            GruntEncounterAct:
              operationId: gruntEncounterAct
              description: Send the reply's `encounter` as `encounter`.
              x-requestBody:
                encounter: $response.body#/encounter
                actions:
                - do: auto
                  until: side
                seed: grok
            GruntEncounterOdds:
              operationId: gruntEncounterOdds
              description: Send the reply's `encounter` as `encounter`.
              x-requestBody:
                encounter: $response.body#/encounter
                trials: 200
                seed: grok
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/encounter/odds:
    post:
      operationId: gruntEncounterOdds
      tags:
      - Play turn by turn
      summary: Odds of an encounter
      description: 'As `/fight/odds`, from here on: the house tactics play out the rest of the fight many times.'
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntEncounterOddsRequest'
            example:
              encounter:
                fighters:
                - id: o1
                  at:
                  - 0
                  - 0
                  orc:
                    name: Grok
                    level: 1
                    strong: 3
                    ego: 2
                    weapons:
                    - battleaxe
                    armor:
                    - light
                    idols:
                    - dillo_jerky
                - id: f1
                  name: Guard 1
                  at:
                  - 6
                  - 0
                  foe: guard
                - id: f2
                  name: Guard 2
                  at:
                  - 6
                  - 1
                  foe: guard
              trials: 200
              seed: grok
      responses:
        '200':
          description: The odds of a fight.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntEncounterOddsReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/fight:
    post:
      operationId: gruntFight
      tags:
      - Run a fight
      summary: Play a whole fight
      description: Starts an encounter and lets the house tactics play it to the end, with every rule of the single calls.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntFightRequest'
            example:
              orcs:
              - name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              - name: Snag
                sharp: 3
                weapons:
                - orcbow
              foes:
              - id: guard
                count: 3
              seed: gatehouse
      responses:
        '200':
          description: How a fight went.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntFightReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/fight/odds:
    post:
      operationId: gruntFightOdds
      tags:
      - Run a fight
      summary: Odds of a whole fight
      description: 'Plays the fight of `/fight` many times, the first being the one that the same seed gives there. Big fights
        are played fewer times than asked, once a work budget is spent: `trials` says how many.'
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntFightOddsRequest'
            example:
              orcs:
              - name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              - name: Snag
                sharp: 3
                weapons:
                - orcbow
              foes:
              - id: guard
                count: 3
              seed: gatehouse
              trials: 200
      responses:
        '200':
          description: The odds of a fight.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntFightOddsReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/attack/odds:
    post:
      operationId: gruntAttackOdds
      tags:
      - Ask the odds
      summary: Odds of an attack
      description: Exact chances to hit, miss, stray and kill the target, and the damage that it takes.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntAttackOddsRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              target: guard
              nearby:
              - peasant
      responses:
        '200':
          description: The exact odds of an attack.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntAttackOddsReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/group-attack/odds:
    post:
      operationId: gruntGroupAttackOdds
      tags:
      - Ask the odds
      summary: Odds of an attack on a group
      description: The exact chance to hit, and how many die.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntGroupAttackOddsRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              group:
              - id: peasant
                count: 8
      responses:
        '200':
          description: The exact odds of an attack on a group.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntGroupAttackOddsReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/defend/odds:
    post:
      operationId: gruntDefendOdds
      tags:
      - Ask the odds
      summary: Odds of being attacked
      description: Exact chances of a hit, a critical and going down, and the damage taken after armor.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntDefendOddsRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              attacker: guard
      responses:
        '200':
          description: The exact odds of an attack on an orc.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntDefendOddsReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/save/odds:
    post:
      operationId: gruntSaveOdds
      tags:
      - Ask the odds
      summary: Odds of a save
      description: Exact, with talents and a helmet counted.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntSaveOddsRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              ability: strong
              task: lift
      responses:
        '200':
          description: The exact odds of a save.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntSaveOddsReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/idol/odds:
    post:
      operationId: gruntIdolOdds
      tags:
      - Ask the odds
      summary: Odds of using an idol
      description: The exact chance that it works, and how weird it gets.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntIdolOddsRequest'
            example:
              orc:
                name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
      responses:
        '200':
          description: The exact odds of using an idol.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntIdolOddsReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/towngeon:
    get:
      operationId: gruntTowngeon
      tags:
      - Raid a towngeon
      summary: Roll a Towngeon
      description: A human place to raid, keyed like a dungeon, and garrisoned by playing its fights against rolled warbands
        of this `count` and `level`. Its map and places depend only on `seed` and `kind`. All of it is house content.
      parameters:
      - name: kind
        in: query
        description: 'What sort of place it is. Default: rolled from the seed.'
        schema:
          type: string
          enum:
          - village
          - settlement
          - castle
          - wizard_tower
        example: village
        allowEmptyValue: true
      - name: difficulty
        in: query
        description: 'The chance to aim for: 85% or more, 60 to 80%, or 25 to 50%. Default: `fair`.'
        schema:
          type: string
          enum:
          - easy
          - fair
          - deadly
        allowEmptyValue: true
      - name: count
        in: query
        description: 'How many orcs are raiding. Default: 4.'
        schema:
          type: integer
          minimum: 1
          maximum: 12
        allowEmptyValue: true
      - name: level
        in: query
        description: 'Their level. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 30
        allowEmptyValue: true
      - name: threat
        in: query
        description: 'The garrison''s strength, in place of `difficulty`. Start from a reply''s: 25 more is clearly harder.'
        schema:
          type: integer
          minimum: 0
          maximum: 1400
        allowEmptyValue: true
      - name: trials
        in: query
        description: 'The most raids to play in tuning, and again for `odds`, if the work budget allows. Fewer is quicker.
          Default: 400.'
        schema:
          type: integer
          minimum: 1
          maximum: 400
        allowEmptyValue: true
      - name: seed
        in: query
        description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        example: grok
        allowEmptyValue: true
      - name: xp_curve
        in: query
        description: '`flat`: each level after the first costs 1000 XP. `rising`: the step from L to L + 1 costs 1000 × L.
          Default: `flat`.'
        schema:
          type: string
          enum:
          - flat
          - rising
        allowEmptyValue: true
      - name: war_path_limit
        in: query
        description: 'One War Path roll `per_level`, or only `once` in a career. Default: `per_level`.'
        schema:
          type: string
          enum:
          - per_level
          - once
        allowEmptyValue: true
      - name: natural_20_hits
        in: query
        description: If true, a natural 20 is always a clean hit, for foes too.
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      - name: group_hd
        in: query
        description: 'Whether a group adds its `mean` or its `total` HD to its mean Defense. Default: `mean`.'
        schema:
          type: string
          enum:
          - mean
          - total
        allowEmptyValue: true
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - html
        allowEmptyValue: true
      responses:
        '200':
          description: A Towngeon.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntTowngeonReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/html:
              schema:
                type: string
        '304':
          description: The `If-None-Match` tag is still good.
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
    post:
      operationId: gruntTunedTowngeon
      tags:
      - Raid a towngeon
      summary: Roll a Towngeon for your orcs
      description: As the GET, but it also takes `orcs`, and then the garrison and the odds are for those very orcs.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - html
        allowEmptyValue: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntTunedTowngeonRequest'
            example:
              kind: village
              orcs:
              - name: Grok
                level: 1
                strong: 3
                ego: 2
                weapons:
                - battleaxe
                armor:
                - light
                idols:
                - dillo_jerky
              seed: grok
      responses:
        '200':
          description: A Towngeon.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntTunedTowngeonReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/html:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/towngeon/map.svg:
    get:
      operationId: gruntTowngeonMapSvg
      tags:
      - Map a towngeon
      summary: Draw a Towngeon as SVG
      description: The map of the Towngeon that has the same `seed` and `kind`. It has no margin, so a VTT's grid lines up
        with it.
      parameters:
      - name: kind
        in: query
        description: 'What sort of place it is. Default: rolled from the seed.'
        schema:
          type: string
          enum:
          - village
          - settlement
          - castle
          - wizard_tower
        example: village
        allowEmptyValue: true
      - name: view
        in: query
        description: '`player` has no key numbers, ways in, traps or secrets. Default: `gm`.'
        schema:
          type: string
          enum:
          - gm
          - player
        allowEmptyValue: true
      - name: square
        in: query
        description: 'The side of a 5 ft square, in pixels. Default: 24.'
        schema:
          type: integer
          minimum: 10
          maximum: 300
        allowEmptyValue: true
      - name: seed
        in: query
        description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        example: grok
        allowEmptyValue: true
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        '304':
          description: The `If-None-Match` tag is still good.
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/towngeon/map.png:
    get:
      operationId: gruntTowngeonMapPng
      tags:
      - Map a towngeon
      summary: Draw a Towngeon as PNG
      description: The same picture as `/towngeon/map.svg`, for VTTs and chat apps that take no SVG.
      parameters:
      - name: kind
        in: query
        description: 'What sort of place it is. Default: rolled from the seed.'
        schema:
          type: string
          enum:
          - village
          - settlement
          - castle
          - wizard_tower
        example: castle
        allowEmptyValue: true
      - name: view
        in: query
        description: '`player` has no key numbers, ways in, traps or secrets. Default: `gm`.'
        schema:
          type: string
          enum:
          - gm
          - player
        example: player
        allowEmptyValue: true
      - name: square
        in: query
        description: 'The side of a 5 ft square, in pixels. Default: 70.'
        schema:
          type: integer
          minimum: 10
          maximum: 70
        example: 20
        allowEmptyValue: true
      - name: seed
        in: query
        description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        example: grok
        allowEmptyValue: true
      responses:
        '200':
          description: The picture.
          content:
            image/png:
              schema:
                type: string
                format: binary
        '304':
          description: The `If-None-Match` tag is still good.
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/towngeon/map.dd2vtt:
    get:
      operationId: gruntTowngeonMapVtt
      tags:
      - Map a towngeon
      summary: Export a Towngeon to a VTT
      description: The players' map as a Universal VTT file, with its walls, doors and lights.
      parameters:
      - name: kind
        in: query
        description: 'What sort of place it is. Default: rolled from the seed.'
        schema:
          type: string
          enum:
          - village
          - settlement
          - castle
          - wizard_tower
        example: settlement
        allowEmptyValue: true
      - name: square
        in: query
        description: 'The side of a 5 ft square, in pixels. Default: 70.'
        schema:
          type: integer
          minimum: 10
          maximum: 70
        example: 20
        allowEmptyValue: true
      - name: seed
        in: query
        description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        example: grok
        allowEmptyValue: true
      responses:
        '200':
          description: The scene, in Universal VTT format 0.3.
          content:
            application/json:
              schema:
                type: object
        '304':
          description: The `If-None-Match` tag is still good.
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/portrait.svg:
    get:
      operationId: gruntPortraitSvg
      tags:
      - Draw portraits
      summary: Draw an orc as SVG
      description: The orc that GET `/orc` gives for the same query. The picture depends only on its looks and armor.
      parameters:
      - name: name
        in: query
        description: Its name.
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        allowEmptyValue: true
      - name: strong
        in: query
        description: Its Strong bonus at level 0.
        schema:
          type: integer
          minimum: 1
          maximum: 99
        allowEmptyValue: true
      - name: sharp
        in: query
        description: Its Sharp bonus at level 0.
        schema:
          type: integer
          minimum: 1
          maximum: 99
        allowEmptyValue: true
      - name: ego
        in: query
        description: Its Ego bonus at level 0.
        schema:
          type: integer
          minimum: 1
          maximum: 99
        allowEmptyValue: true
      - name: body
        in: query
        description: From the Body table.
        schema:
          type: string
          enum:
          - Mountainous
          - Chiseled from Granite
          - Short and Pudgy
          - Wider than you are Tall
          - Skin's falling off
          - Skin's too tight
        allowEmptyValue: true
      - name: face
        in: query
        description: From the Face table.
        schema:
          type: string
          enum:
          - Intimidating
          - Horrifying
          - Disgusting
          - Forgettable
          - Lopsided
          - Cartoonish
        allowEmptyValue: true
      - name: tusks
        in: query
        description: From the Tusks table.
        schema:
          type: string
          enum:
          - Like two daggers
          - Juts forward then up
          - Oversized
          - Undersized
          - Tattoo'd
          - Capped
        allowEmptyValue: true
      - name: hair
        in: query
        description: From the Hair table.
        schema:
          type: string
          enum:
          - Bald
          - Buzzed
          - Rows
          - Braids
          - Mohawk
          - Top Knot
        allowEmptyValue: true
      - name: markings
        in: query
        description: From the Markings table.
        schema:
          type: string
          enum:
          - None
          - Tribe Tattoos
          - Burns
          - Tribe Scarring
          - Branded
          - Pockmarked
        allowEmptyValue: true
      - name: attitude
        in: query
        description: From the Attitude table.
        schema:
          type: string
          enum:
          - Heated
          - Angry
          - Bloodthirsty
          - Irritable
          - Opportunistic
          - Bitter
        allowEmptyValue: true
      - name: weapon
        in: query
        description: Its weapon.
        schema:
          type: string
          enum:
          - sword
          - battleaxe
          - maul
          - dagger
          - orcbow
          - crooked_staff
          - war_flail
          - greataxe
          - javelin
          - crossbow
          - unarmed
        allowEmptyValue: true
      - name: armor
        in: query
        description: Its armor.
        schema:
          type: string
          enum:
          - improvised
          - light
          - heavy
          - shield
          - helmet
          - none
        allowEmptyValue: true
      - name: misc
        in: query
        description: 'Its third piece of equipment: any weapon, tool or idol.'
        schema:
          type: string
          enum:
          - sword
          - battleaxe
          - maul
          - dagger
          - orcbow
          - crooked_staff
          - war_flail
          - greataxe
          - javelin
          - crossbow
          - unarmed
          - chain
          - net
          - shovel
          - bear_trap
          - dragons_dirt
          - caltrops
          - fire_pot
          - smoke_pot
          - grog
          - war_drum
          - dillo_jerky
          - shrunken_goblin_head
          - boar_heart
          - screaming_skull
          - leech_jar
          - troll_knuckle
          - hangmans_knot
          - crows_eye
          - thunder_egg
          - witchs_ember
        allowEmptyValue: true
      - name: staff_effect
        in: query
        description: What its Crooked Staff does, if it has one.
        schema:
          type: string
          maxLength: 200
        allowEmptyValue: true
      - name: level
        in: query
        description: 'Makes a named veteran: the same orc after this many random level-ups. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 30
        allowEmptyValue: true
      - name: path
        in: query
        description: 'The War Path that rolled level-up choices use. `sneak` and `dark` are house tables. Default: `brute`.'
        schema:
          type: string
          enum:
          - brute
          - sneak
          - dark
        allowEmptyValue: true
      - name: xp
        in: query
        description: 'Its XP, so that a replacement can share the warband''s. Default: what `level` needs.'
        schema:
          type: integer
          minimum: 0
          maximum: 9999999
        allowEmptyValue: true
      - name: ref
        in: query
        description: Your own reference, such as a token's id. It comes back untouched.
        schema:
          type: string
          maxLength: 64
        allowEmptyValue: true
      - name: shield
        in: query
        description: Draws a shield, or leaves it out, whatever `armor` gives.
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      - name: helmet
        in: query
        description: Draws a helmet, or leaves it out, whatever `armor` gives.
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      - name: size
        in: query
        description: 'Its width and height in pixels. Default: 256.'
        schema:
          type: integer
          minimum: 16
          maximum: 1024
        example: 128
        allowEmptyValue: true
      - name: shape
        in: query
        description: '`round` makes a token with a rim and clear corners. Default: `square`.'
        schema:
          type: string
          enum:
          - square
          - round
        example: round
        allowEmptyValue: true
      - name: seed
        in: query
        description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        example: grok
        allowEmptyValue: true
      - name: dice
        in: query
        description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntPortraitSvgDice'
            example: {}
      - name: dice_only
        in: query
        description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        '304':
          description: The `If-None-Match` tag is still good.
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
  /v1/grunt/portrait.png:
    get:
      operationId: gruntPortraitPng
      tags:
      - Draw portraits
      summary: Draw an orc as PNG
      description: The same picture as `/portrait.svg`, for VTTs and chat apps that take no SVG.
      parameters:
      - name: name
        in: query
        description: Its name.
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        allowEmptyValue: true
      - name: strong
        in: query
        description: Its Strong bonus at level 0.
        schema:
          type: integer
          minimum: 1
          maximum: 99
        allowEmptyValue: true
      - name: sharp
        in: query
        description: Its Sharp bonus at level 0.
        schema:
          type: integer
          minimum: 1
          maximum: 99
        allowEmptyValue: true
      - name: ego
        in: query
        description: Its Ego bonus at level 0.
        schema:
          type: integer
          minimum: 1
          maximum: 99
        allowEmptyValue: true
      - name: body
        in: query
        description: From the Body table.
        schema:
          type: string
          enum:
          - Mountainous
          - Chiseled from Granite
          - Short and Pudgy
          - Wider than you are Tall
          - Skin's falling off
          - Skin's too tight
        allowEmptyValue: true
      - name: face
        in: query
        description: From the Face table.
        schema:
          type: string
          enum:
          - Intimidating
          - Horrifying
          - Disgusting
          - Forgettable
          - Lopsided
          - Cartoonish
        allowEmptyValue: true
      - name: tusks
        in: query
        description: From the Tusks table.
        schema:
          type: string
          enum:
          - Like two daggers
          - Juts forward then up
          - Oversized
          - Undersized
          - Tattoo'd
          - Capped
        allowEmptyValue: true
      - name: hair
        in: query
        description: From the Hair table.
        schema:
          type: string
          enum:
          - Bald
          - Buzzed
          - Rows
          - Braids
          - Mohawk
          - Top Knot
        allowEmptyValue: true
      - name: markings
        in: query
        description: From the Markings table.
        schema:
          type: string
          enum:
          - None
          - Tribe Tattoos
          - Burns
          - Tribe Scarring
          - Branded
          - Pockmarked
        allowEmptyValue: true
      - name: attitude
        in: query
        description: From the Attitude table.
        schema:
          type: string
          enum:
          - Heated
          - Angry
          - Bloodthirsty
          - Irritable
          - Opportunistic
          - Bitter
        allowEmptyValue: true
      - name: weapon
        in: query
        description: Its weapon.
        schema:
          type: string
          enum:
          - sword
          - battleaxe
          - maul
          - dagger
          - orcbow
          - crooked_staff
          - war_flail
          - greataxe
          - javelin
          - crossbow
          - unarmed
        allowEmptyValue: true
      - name: armor
        in: query
        description: Its armor.
        schema:
          type: string
          enum:
          - improvised
          - light
          - heavy
          - shield
          - helmet
          - none
        allowEmptyValue: true
      - name: misc
        in: query
        description: 'Its third piece of equipment: any weapon, tool or idol.'
        schema:
          type: string
          enum:
          - sword
          - battleaxe
          - maul
          - dagger
          - orcbow
          - crooked_staff
          - war_flail
          - greataxe
          - javelin
          - crossbow
          - unarmed
          - chain
          - net
          - shovel
          - bear_trap
          - dragons_dirt
          - caltrops
          - fire_pot
          - smoke_pot
          - grog
          - war_drum
          - dillo_jerky
          - shrunken_goblin_head
          - boar_heart
          - screaming_skull
          - leech_jar
          - troll_knuckle
          - hangmans_knot
          - crows_eye
          - thunder_egg
          - witchs_ember
        allowEmptyValue: true
      - name: staff_effect
        in: query
        description: What its Crooked Staff does, if it has one.
        schema:
          type: string
          maxLength: 200
        allowEmptyValue: true
      - name: level
        in: query
        description: 'Makes a named veteran: the same orc after this many random level-ups. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 30
        allowEmptyValue: true
      - name: path
        in: query
        description: 'The War Path that rolled level-up choices use. `sneak` and `dark` are house tables. Default: `brute`.'
        schema:
          type: string
          enum:
          - brute
          - sneak
          - dark
        allowEmptyValue: true
      - name: xp
        in: query
        description: 'Its XP, so that a replacement can share the warband''s. Default: what `level` needs.'
        schema:
          type: integer
          minimum: 0
          maximum: 9999999
        allowEmptyValue: true
      - name: ref
        in: query
        description: Your own reference, such as a token's id. It comes back untouched.
        schema:
          type: string
          maxLength: 64
        allowEmptyValue: true
      - name: shield
        in: query
        description: Draws a shield, or leaves it out, whatever `armor` gives.
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      - name: helmet
        in: query
        description: Draws a helmet, or leaves it out, whatever `armor` gives.
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      - name: size
        in: query
        description: 'Its width and height in pixels. Default: 256.'
        schema:
          type: integer
          minimum: 16
          maximum: 1024
        example: 128
        allowEmptyValue: true
      - name: shape
        in: query
        description: '`round` makes a token with a rim and clear corners. Default: `square`.'
        schema:
          type: string
          enum:
          - square
          - round
        example: round
        allowEmptyValue: true
      - name: seed
        in: query
        description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        example: grok
        allowEmptyValue: true
      - name: dice
        in: query
        description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GruntPortraitPngDice'
            example: {}
      - name: dice_only
        in: query
        description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      responses:
        '200':
          description: The picture.
          content:
            image/png:
              schema:
                type: string
                format: binary
        '304':
          description: The `If-None-Match` tag is still good.
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/token.svg:
    get:
      operationId: gruntTokenSvg
      tags:
      - Draw portraits
      summary: Draw a foe as SVG
      description: A round token with clear corners. Without `foe` it shows a hooded stranger, who stands in for any other.
      parameters:
      - name: foe
        in: query
        description: A house foe's `id`. Leave it out for a foe of your own.
        schema:
          type: string
          enum:
          - peasant
          - hound
          - guard
          - archer
          - soldier
          - priest
          - knight
          - wizard
        example: knight
        allowEmptyValue: true
      - name: size
        in: query
        description: 'Its width and height in pixels. Default: 256.'
        schema:
          type: integer
          minimum: 16
          maximum: 1024
        example: 128
        allowEmptyValue: true
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        '304':
          description: The `If-None-Match` tag is still good.
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
  /v1/grunt/token.png:
    get:
      operationId: gruntTokenPng
      tags:
      - Draw portraits
      summary: Draw a foe as PNG
      description: The same picture as `/token.svg`, for VTTs and chat apps that take no SVG.
      parameters:
      - name: foe
        in: query
        description: A house foe's `id`. Leave it out for a foe of your own.
        schema:
          type: string
          enum:
          - peasant
          - hound
          - guard
          - archer
          - soldier
          - priest
          - knight
          - wizard
        example: knight
        allowEmptyValue: true
      - name: size
        in: query
        description: 'Its width and height in pixels. Default: 256.'
        schema:
          type: integer
          minimum: 16
          maximum: 1024
        example: 128
        allowEmptyValue: true
      responses:
        '200':
          description: The picture.
          content:
            image/png:
              schema:
                type: string
                format: binary
        '304':
          description: The `If-None-Match` tag is still good.
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/grunt/tables:
    get:
      operationId: gruntTables
      tags:
      - Look things up
      summary: List the tables
      description: Every table, item, talent and foe, from the data that the rules use.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        example: json
        allowEmptyValue: true
      responses:
        '200':
          description: A game's tables.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntTablesReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '304':
          description: The `If-None-Match` tag is still good.
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
  /v1/grunt/tables/{name}:
    get:
      operationId: gruntTable
      tags:
      - Look things up
      summary: Get one table
      description: One entry of `/tables`, by its id.
      parameters:
      - name: name
        in: path
        description: The table's id.
        required: true
        schema:
          type: string
          enum:
          - body
          - face
          - tusks
          - hair
          - markings
          - attitude
          - starting_weapon
          - starting_armor
          - starting_misc
          - weapons
          - armor
          - tools
          - house_tools
          - idols
          - house_idols
          - deeds
          - choices
          - brute
          - sneak
          - dark
          - effects
          - gear_effects
          - gear_kinds
          - conditions
          - spells
          - weird
          - weirder
          - foes
          - name_start
          - name_middle
          - name_end
        example: brute
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      responses:
        '200':
          description: A table or catalogue, as the rules use it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GruntTableReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '304':
          description: The `If-None-Match` tag is still good.
        '404':
          $ref: '#/components/responses/NotFound'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
  /v1/grunt/handbook:
    get:
      operationId: gruntHandbook
      tags:
      - Look things up
      summary: Print the handbook
      description: The rules at a glance, the gear, the War Paths and the bestiary, on four sheets of A4 or Letter. It is
        made from the data that the rules use, and follows any house rules that you send.
      parameters:
      - name: xp_curve
        in: query
        description: '`flat`: each level after the first costs 1000 XP. `rising`: the step from L to L + 1 costs 1000 × L.
          Default: `flat`.'
        schema:
          type: string
          enum:
          - flat
          - rising
        allowEmptyValue: true
      - name: war_path_limit
        in: query
        description: 'One War Path roll `per_level`, or only `once` in a career. Default: `per_level`.'
        schema:
          type: string
          enum:
          - per_level
          - once
        allowEmptyValue: true
      - name: natural_20_hits
        in: query
        description: If true, a natural 20 is always a clean hit, for foes too.
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      - name: group_hd
        in: query
        description: 'Whether a group adds its `mean` or its `total` HD to its mean Defense. Default: `mean`.'
        schema:
          type: string
          enum:
          - mean
          - total
        allowEmptyValue: true
      - name: format
        in: query
        description: 'The form of the reply. Default: `html`.'
        schema:
          type: string
          enum:
          - html
          - json
          - text
          - markdown
        example: html
        allowEmptyValue: true
      responses:
        '200':
          description: Grunt at a glance.
          content:
            text/html:
              schema:
                type: string
            application/json:
              schema:
                $ref: '#/components/schemas/GruntHandbookReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '304':
          description: The `If-None-Match` tag is still good.
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
  /v1/olog/orc:
    get:
      operationId: ologOrc
      tags:
      - Play OLOG
      summary: Roll an orc
      description: Five virtues are rolled and one is erased. To choose which, look at `rolled`, then repeat the request with
        the reply's `seed` and `erase`.
      parameters:
      - name: name
        in: query
        description: Its name.
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        example: Izec
        allowEmptyValue: true
      - name: erase
        in: query
        description: 'The virtue to erase, which must have been rolled. Default: the lowest.'
        schema:
          type: string
          enum:
          - ACU
          - DIL
          - FOR
          - GRA
          - MIG
          - PAS
          - PRE
          - RES
          - SAG
          - WIT
        allowEmptyValue: true
      - name: reroll
        in: query
        description: Roll again while the rules allow it, judging each set less its lowest. `erase` then applies.
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      - name: seed
        in: query
        description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        example: izec
        allowEmptyValue: true
      - name: dice
        in: query
        description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OlogOrcDice'
            example: {}
      - name: dice_only
        in: query
        description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      responses:
        '200':
          description: A newly rolled orc.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OlogOrcReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
          links:
            OlogSheet:
              operationId: ologSheet
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
            OlogCheck:
              operationId: ologCheck
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                virtues:
                - WIT
                - SAG
                seed: riddle
            OlogCheckOdds:
              operationId: ologCheckOdds
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                virtues:
                - WIT
                - SAG
            OlogDerive:
              operationId: ologDerive
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                stats:
                - name: attack
                  virtues:
                  - MIG
                  - GRA
                  base: 0
        '304':
          description: The `If-None-Match` tag is still good.
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
    post:
      operationId: ologOrcByPost
      tags:
      - Play OLOG
      summary: Roll an orc
      description: Five virtues are rolled and one is erased. To choose which, look at `rolled`, then repeat the request with
        the reply's `seed` and `erase`.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OlogOrcByPostRequest'
            example:
              seed: izec
              name: Izec
      responses:
        '200':
          description: A newly rolled orc.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OlogOrcReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
          links:
            OlogSheet:
              operationId: ologSheet
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
            OlogCheck:
              operationId: ologCheck
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                virtues:
                - WIT
                - SAG
                seed: riddle
            OlogCheckOdds:
              operationId: ologCheckOdds
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                virtues:
                - WIT
                - SAG
            OlogDerive:
              operationId: ologDerive
              description: Send the reply's `orc` as `orc`.
              x-requestBody:
                orc: $response.body#/orc
                stats:
                - name: attack
                  virtues:
                  - MIG
                  - GRA
                  base: 0
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/olog/warband:
    get:
      operationId: ologWarband
      tags:
      - Play OLOG
      summary: Roll a warband
      description: Each member's seed rebuilds it through `/orc`.
      parameters:
      - name: count
        in: query
        description: 'How many orcs. A larger count only adds members. Default: 5.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        example: 3
        allowEmptyValue: true
      - name: reroll
        in: query
        description: Roll again while the rules allow it, judging each set less its lowest. `erase` then applies.
        schema:
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
        allowEmptyValue: true
      - name: seed
        in: query
        description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
        schema:
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        example: clan
        allowEmptyValue: true
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
        allowEmptyValue: true
      responses:
        '200':
          description: A newly rolled warband.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OlogWarbandReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
        '304':
          description: The `If-None-Match` tag is still good.
        '409':
          $ref: '#/components/responses/Refused'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
    post:
      operationId: ologWarbandByPost
      tags:
      - Play OLOG
      summary: Roll a warband
      description: Each member's seed rebuilds it through `/orc`.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
          - csv
        allowEmptyValue: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OlogWarbandByPostRequest'
            example:
              seed: clan
              count: 3
      responses:
        '200':
          description: A newly rolled warband.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OlogWarbandReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/olog/sheet:
    post:
      operationId: ologSheet
      tags:
      - Play OLOG
      summary: Check and fill in an orc
      description: Gives each virtue its name and value.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OlogSheetRequest'
            example:
              orc:
                name: Izec
                virtues:
                - id: GRA
                  modifier: 1
                - id: WIT
                  modifier: 2
      responses:
        '200':
          description: An orc, checked and filled in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OlogSheetReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/olog/check:
    post:
      operationId: ologCheck
      tags:
      - Play OLOG
      summary: Make a virtue check
      description: A d20 equal to or under the value of the best virtue that applies, or 10 if the orc holds none of them.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OlogCheckRequest'
            example:
              orc:
                name: Izec
                virtues:
                - id: GRA
                  modifier: 1
                - id: WIT
                  modifier: 2
              virtues:
              - WIT
              - SAG
              seed: riddle
      responses:
        '200':
          description: How a virtue check went.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OlogCheckReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/olog/check/odds:
    post:
      operationId: ologCheckOdds
      tags:
      - Play OLOG
      summary: Odds of a virtue check
      description: Exact, for the body that `/check` takes.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OlogCheckOddsRequest'
            example:
              orc:
                name: Izec
                virtues:
                - id: GRA
                  modifier: 1
                - id: WIT
                  modifier: 2
              virtues:
              - WIT
              - SAG
      responses:
        '200':
          description: The exact odds of a virtue check.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OlogCheckOddsReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/olog/derive:
    post:
      operationId: ologDerive
      tags:
      - Play OLOG
      summary: Work out derived stats
      description: The game prints no sets of virtues for its stats, so you send your own.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OlogDeriveRequest'
            example:
              orc:
                name: Izec
                virtues:
                - id: GRA
                  modifier: 1
                - id: WIT
                  modifier: 2
              stats:
              - name: attack
                virtues:
                - MIG
                - GRA
                base: 0
      responses:
        '200':
          description: An orc's derived stats.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OlogDeriveReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/NotJson'
        '409':
          $ref: '#/components/responses/Refused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Overloaded'
  /v1/olog/tables:
    get:
      operationId: ologTables
      tags:
      - Play OLOG
      summary: List the tables
      description: The ten virtues and the modifier table.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        example: json
        allowEmptyValue: true
      responses:
        '200':
          description: A game's tables.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OlogTablesReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '304':
          description: The `If-None-Match` tag is still good.
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
  /v1/rulings:
    get:
      operationId: rulings
      tags:
      - Ask the service
      summary: List the rulings
      description: How we read the games where they are silent or ambiguous, what we added, and the house-rule options.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
          - text
          - markdown
        example: json
        allowEmptyValue: true
      responses:
        '200':
          description: How the service reads both games.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulingsReply'
            text/plain:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        '304':
          description: The `If-None-Match` tag is still good.
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
  /healthz:
    get:
      operationId: health
      tags:
      - Ask the service
      summary: Check that the service is up
      description: For load balancers and probes.
      parameters:
      - name: format
        in: query
        description: 'The form of the reply. Default: `json`.'
        schema:
          type: string
          enum:
          - json
        example: json
        allowEmptyValue: true
      responses:
        '200':
          description: A sign of life.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HealthReply'
        '414':
          $ref: '#/components/responses/UrlTooLong'
        '422':
          $ref: '#/components/responses/Invalid'
components:
  responses:
    NotJson:
      description: The body is not JSON.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    NotFound:
      description: There is no such thing.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused:
      description: The request fits the schema, and the rules refuse it.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooLarge:
      description: The body is over the limit.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    UrlTooLong:
      description: The URL is over the server's limit.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Invalid:
      description: The request breaks the schema.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Overloaded:
      description: The server has too much costly work in hand. Nothing was rolled, so try again.
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
            minimum: 0
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  schemas:
    AbilityDefense:
      type: object
      description: 'Each bonus + 10: what a save must roll under.'
      required:
      - strong
      - sharp
      - ego
      properties:
        strong:
          description: For Strong saves.
          type: integer
        sharp:
          description: For Sharp saves.
          type: integer
        ego:
          description: For Ego saves.
          type: integer
    Action:
      type: object
      description: Something for a fighter or its side to do. Send it to `/encounter/act` as it is.
      required:
      - do
      properties:
        do:
          description: What to do.
          type: string
          enum:
          - move
          - attack
          - group_attack
          - idol
          - tool
          - spell
          - terror
          - save
          - end
          - auto
        actor:
          description: Who does it; absent when it is for the whole side.
          type: string
        target:
          description: To whom.
          type: string
        weapon:
          description: With which weapon.
          type: string
        to:
          description: The square to move to or aim at.
          type: array
          items:
            type: integer
        toward:
          description: Whom to move toward.
          type: string
        idol:
          description: Which idol.
          type: string
        tool:
          description: Which tool.
          type: string
        spell:
          description: Which spell.
          type: string
        count:
          description: How many idol dice.
          type: integer
        until:
          description: How far the tactics play.
          type: string
          enum:
          - turn
          - side
          - end
        advantage:
          description: Whether the roll has advantage.
          type: boolean
        disadvantage:
          description: Whether it has disadvantage.
          type: boolean
        modifier:
          description: A flat bonus or penalty to it.
          type: integer
        ability:
          description: The ability that a save tests.
          type: string
          enum:
          - strong
          - sharp
          - ego
        task:
          description: What the save is for.
          type: string
          enum:
          - lift
          - bend
          - break
          - sneak
          - skill
          - talk
          - magic
        text:
          description: What the fighter tries, in words.
          type: string
        keep_turn:
          description: Whether the side's turn stays open afterwards.
          type: boolean
        or_auto:
          description: Whether the tactics step in if its target is out of reach or already gone.
          type: boolean
    ActionOption:
      type: object
      description: Something that can sensibly be done now.
      required:
      - action
      - label
      properties:
        action:
          description: What to send.
          $ref: '#/components/schemas/Action'
        label:
          description: The words for its button. Whose button it is, `action.actor` says.
          type: string
        hit:
          description: An attack's exact chance of hitting its target.
          type: number
    Aftermath:
      type: object
      description: What follows, and the raid that it leads to.
      required:
      - text
      - name
      - kind
      - seed
      properties:
        text:
          description: To read aloud at the end.
          type: string
        name:
          description: The next Towngeon's name.
          type: string
        kind:
          description: Its kind.
          type: string
          enum:
          - village
          - settlement
          - castle
          - wizard_tower
        seed:
          description: Its seed.
          type: string
    Alarm:
      type: object
      description: What raises the alarm, and who then comes.
      required:
      - place
      - trigger
      - waves
      properties:
        place:
          description: The id of the place where it sounds.
          type: string
        trigger:
          description: What raises it, and how to prevent that.
          type: string
        waves:
          description: Who comes, in order.
          type: array
          items:
            $ref: '#/components/schemas/Wave'
    Armor:
      type: object
      description: A piece of armor.
      required:
      - id
      - name
      - slot
      - reduction
      - quality
      - heavy
      - source
      properties:
        id:
          description: Its id. Where two share one, it means the first.
          type: string
        name:
          description: Its display name.
          type: string
        slot:
          description: Where it is worn. A `shield` takes a hand; a `helmet` hinders Sharp.
          type: string
          enum:
          - set
          - shield
          - helmet
        reduction:
          description: Damage that it stops.
          type: integer
        quality:
          description: Wear that it can still take. At 0 it is broken.
          type: integer
        heavy:
          description: Whether it halves movement.
          type: boolean
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did.'
          type: string
          enum:
          - grunt
          - olog
          - house
          - custom
        description:
          description: What it is or does, in words.
          type: string
    ArmorChanges:
      type: object
      description: Armor from the catalogue, with any changes. Its `source` stays that of the entry.
      required:
      - id
      properties:
        id:
          description: Its id in the catalogue.
          type: string
          enum:
          - improvised
          - light
          - heavy
          - shield
          - helmet
        name:
          description: Its display name.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        slot:
          description: Where it is worn. A `shield` takes a hand; a `helmet` hinders Sharp.
          anyOf:
          - type: string
            enum:
            - set
            - shield
            - helmet
            - ''
          - type: 'null'
        reduction:
          description: Damage that it stops.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
        quality:
          description: Wear that it can still take. At 0 it is broken.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
        heavy:
          description: Whether it halves movement.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did. Worked out afresh, whatever
            is sent.'
          anyOf:
          - type: string
            enum:
            - grunt
            - house
            - ''
          - type: 'null'
        description:
          description: What it is or does, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    ArmorEntry:
      type: object
      description: 'The armor: an id, an id with changes, or homebrew.'
      required:
      - armor
      properties:
        armor:
          description: 'The armor: an id, an id with changes, or homebrew.'
          anyOf:
          - type: string
            enum:
            - improvised
            - light
            - heavy
            - shield
            - helmet
          - $ref: '#/components/schemas/ArmorChanges'
          - $ref: '#/components/schemas/HomebrewArmor'
      additionalProperties: false
    AttackChances:
      type: object
      description: The chances of an attack. `hit`, `miss` and `stray` add up to 1.
      required:
      - hit
      - miss
      - stray
      - kill
      properties:
        hit:
          description: That it hits, criticals included.
          $ref: '#/components/schemas/Chance'
        miss:
          description: That it hits nobody.
          $ref: '#/components/schemas/Chance'
        stray:
          description: That it hits someone else.
          $ref: '#/components/schemas/Chance'
        kill:
          description: That the target dies; 0 if its HP is not tracked.
          $ref: '#/components/schemas/Chance'
    CalledSave:
      type: object
      description: A body for `/save` that lacks only `orc`.
      required:
      - ability
      - task
      properties:
        ability:
          description: The ability tested.
          type: string
          enum:
          - strong
          - sharp
          - ego
        task:
          description: What the orc is trying, which some talents help.
          type: string
          enum:
          - lift
          - bend
          - break
          - sneak
          - skill
          - talk
          - magic
    Captive:
      type: object
      description: An orc who can replace a dead one.
      required:
      - place
      - text
      - orc
      - link
      properties:
        place:
          description: The id of the place.
          type: string
        text:
          description: Who it is, and how it is kept.
          type: string
        orc:
          description: Its sheet, at the warband's level and XP. Its gear is close by.
          $ref: '#/components/schemas/Orc'
        link:
          description: A GET of `/orc` that rolls it again.
          type: string
    Challenge:
      type: object
      description: Something to break, burn or sneak past. One orc makes the save.
      required:
      - do
      - text
      - save
      - success
      - failure
      properties:
        do:
          description: Which of those it is.
          type: string
          enum:
          - break
          - burn
          - sneak
        text:
          description: What an orc can try.
          type: string
        save:
          description: Its save.
          $ref: '#/components/schemas/CalledSave'
        success:
          description: What comes of making it.
          type: string
        failure:
          description: What failing costs.
          type: string
    Chance:
      type: object
      description: An exact chance.
      required:
      - probability
      - fraction
      properties:
        probability:
          description: From 0 to 1.
          type: number
        fraction:
          description: 'The same in lowest terms: `3/5`, `0/1`, `1/1`.'
          type: string
    Condition:
      type: object
      description: Something that has hold of a fighter for a while.
      required:
      - id
      - rounds
      - name
      - description
      properties:
        id:
          description: 'Which: see the `conditions` table.'
          type: string
          enum:
          - held
          - blinded
          - hardened
          - frenzied
          - shrouded
        rounds:
          description: Rounds left.
          type: integer
        name:
          description: Its display name.
          type: string
        description:
          description: What it does.
          type: string
    ConditionInput:
      type: object
      description: Something that has hold of a fighter for a while.
      required:
      - id
      - rounds
      properties:
        id:
          description: 'Which: see the `conditions` table.'
          type: string
          enum:
          - held
          - blinded
          - hardened
          - frenzied
          - shrouded
        rounds:
          description: Rounds left.
          type: integer
          minimum: 1
          maximum: 100
        name:
          description: Its display name. Worked out afresh, whatever is sent.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        description:
          description: What it does. Worked out afresh, whatever is sent.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    DefendChances:
      type: object
      description: The chances of an attack on an orc.
      required:
      - hit
      - miss
      - critical
      - down
      properties:
        hit:
          description: That it hits, criticals included.
          $ref: '#/components/schemas/Chance'
        miss:
          description: That it hits nobody.
          $ref: '#/components/schemas/Chance'
        critical:
          description: That it is a natural 20 and hits.
          $ref: '#/components/schemas/Chance'
        down:
          description: That the orc ends at 0 HP.
          $ref: '#/components/schemas/Chance'
    Derived:
      type: object
      description: What follows from the rest of the sheet. It is worked out afresh for every reply.
      required:
      - label
      - ability_defense
      - defense
      - speed
      - damage_reduction
      - over_limit
      - can_level_up
      - down
      properties:
        label:
          description: 'What to call the orc: its names, or else its looks.'
          type: string
        ability_defense:
          description: What its saves must roll under.
          $ref: '#/components/schemas/AbilityDefense'
        defense:
          description: The total that an enemy needs to hit it, talents included.
          type: integer
        speed:
          description: Feet in one move.
          type: integer
        damage_reduction:
          description: Damage stopped by the armor now protecting it, and by talents.
          type: integer
        over_limit:
          description: Which of `weapons`, `tools` and `idols` it holds too many of.
          type: array
          items:
            type: string
        can_level_up:
          description: Whether it has earned its next level.
          type: boolean
        next_level_xp:
          description: The total XP that its next level needs; absent at level 0 and at the top.
          type: integer
        down:
          description: Whether it is at 0 HP.
          type: boolean
    DerivedStat:
      type: object
      description: A stat worked out from virtues.
      required:
      - name
      - value
      - modifier
      properties:
        name:
          description: The name that you gave it.
          type: string
        value:
          description: '`base` + `modifier`.'
          type: integer
        modifier:
          description: The modifier of the virtue that applied, else 0.
          type: integer
        virtue:
          description: The id of the virtue that applied, if any did.
          type: string
    Distribution:
      type: object
      description: How a number is spread over all outcomes, misses included.
      required:
      - mean
      - mean_fraction
      - distribution
      properties:
        mean:
          description: The mean, counting the whole of an exploding tail.
          type: number
        mean_fraction:
          description: The same, exactly.
          type: string
        distribution:
          description: Each possible value, rising. An exploding tail is cut once under 1e-9 is left.
          type: array
          items:
            $ref: '#/components/schemas/ValueChance'
    DoAttack:
      type: object
      description: Attack, first moving into reach.
      required:
      - do
      - actor
      - target
      properties:
        do:
          description: Attack, first moving into reach.
          type: string
          enum:
          - attack
        actor:
          description: Who does it; absent when it is for the whole side.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        target:
          description: To whom.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        weapon:
          description: With which weapon.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        advantage:
          description: Whether the roll has advantage.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        disadvantage:
          description: Whether it has disadvantage.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        modifier:
          description: A flat bonus or penalty to it.
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        keep_turn:
          description: Whether the side's turn stays open afterwards.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        or_auto:
          description: Whether the tactics step in if its target is out of reach or already gone.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
      additionalProperties: false
    DoAuto:
      type: object
      description: Let the house tactics play.
      required:
      - do
      properties:
        do:
          description: Let the house tactics play.
          type: string
          enum:
          - auto
        until:
          description: 'How far the tactics play. Default: `turn`.'
          anyOf:
          - type: string
            enum:
            - turn
            - side
            - end
            - ''
          - type: 'null'
        actor:
          description: Who does it; absent when it is for the whole side.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
      additionalProperties: false
    DoEnd:
      type: object
      description: End a fighter's turn or, with no actor, the whole side's.
      required:
      - do
      properties:
        do:
          description: End a fighter's turn or, with no actor, the whole side's.
          type: string
          enum:
          - end
        actor:
          description: Who does it; absent when it is for the whole side.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        keep_turn:
          description: Whether the side's turn stays open afterwards.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        or_auto:
          description: Whether the tactics step in if its target is out of reach or already gone.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
      additionalProperties: false
    DoGroupAttack:
      type: object
      description: Attack the target's crowd of lesser foes.
      required:
      - do
      - actor
      - target
      properties:
        do:
          description: Attack the target's crowd of lesser foes.
          type: string
          enum:
          - group_attack
        actor:
          description: Who does it; absent when it is for the whole side.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        target:
          description: To whom.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        weapon:
          description: With which weapon.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        advantage:
          description: Whether the roll has advantage.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        disadvantage:
          description: Whether it has disadvantage.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        modifier:
          description: A flat bonus or penalty to it.
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        keep_turn:
          description: Whether the side's turn stays open afterwards.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        or_auto:
          description: Whether the tactics step in if its target is out of reach or already gone.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
      additionalProperties: false
    DoHarm:
      type: object
      description: The GM deals damage. Armor counts.
      required:
      - do
      - targets
      - amount
      properties:
        do:
          description: The GM deals damage. Armor counts.
          type: string
          enum:
          - harm
        targets:
          description: Their ids.
          type: array
          items:
            type: string
            maxLength: 64
            minLength: 1
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          minItems: 1
          maxItems: 120
        amount:
          description: A number, or dice that are rolled once for all.
          anyOf:
          - type: string
            pattern: ^[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:(?:[-+\u2010-\u2014\u2212]?[0-9]{1,3}[ \t\u00a0\u2000-\u200a\u202f\u3000]*\+[
              \t\u00a0\u2000-\u200a\u202f\u3000]*)?(?:(?:(?:[1-9]|1[0-9]|20)[ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9]|1[0-9]|20)|(?:[1-4][ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9][0-9]?|100|%))(?:[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[-+\u2010-\u2014\u2212][
              \t\u00a0\u2000-\u200a\u202f\u3000]*){1,2}[0-9]{1,3}){0,3}|[0-9]{1,3})[ \t\u00a0\u2000-\u200a\u202f\u3000]*$
          - type: integer
            minimum: 0
            maximum: 999
      additionalProperties: false
    DoHeal:
      type: object
      description: The GM restores HP, even to the fallen.
      required:
      - do
      - targets
      - amount
      properties:
        do:
          description: The GM restores HP, even to the fallen.
          type: string
          enum:
          - heal
        targets:
          description: Their ids.
          type: array
          items:
            type: string
            maxLength: 64
            minLength: 1
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          minItems: 1
          maxItems: 120
        amount:
          description: A number, or dice that are rolled once for all.
          anyOf:
          - type: string
            pattern: ^[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:(?:[-+\u2010-\u2014\u2212]?[0-9]{1,3}[ \t\u00a0\u2000-\u200a\u202f\u3000]*\+[
              \t\u00a0\u2000-\u200a\u202f\u3000]*)?(?:(?:(?:[1-9]|1[0-9]|20)[ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9]|1[0-9]|20)|(?:[1-4][ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9][0-9]?|100|%))(?:[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[-+\u2010-\u2014\u2212][
              \t\u00a0\u2000-\u200a\u202f\u3000]*){1,2}[0-9]{1,3}){0,3}|[0-9]{1,3})[ \t\u00a0\u2000-\u200a\u202f\u3000]*$
          - type: integer
            minimum: 0
            maximum: 999
      additionalProperties: false
    DoIdol:
      type: object
      description: Use an idol or a staff.
      required:
      - do
      - actor
      properties:
        do:
          description: Use an idol or a staff.
          type: string
          enum:
          - idol
        actor:
          description: Who does it; absent when it is for the whole side.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        idol:
          description: Which idol.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        target:
          description: To whom.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        to:
          description: The square to move to or aim at.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 2
            maxItems: 2
          - type: 'null'
        count:
          description: How many idol dice.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 30
          - type: 'null'
        keep_turn:
          description: Whether the side's turn stays open afterwards.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        or_auto:
          description: Whether the tactics step in if its target is out of reach or already gone.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
      additionalProperties: false
    DoJoin:
      type: object
      description: The GM brings in more fighters.
      required:
      - do
      properties:
        do:
          description: The GM brings in more fighters.
          type: string
          enum:
          - join
        orcs:
          description: The orcs who arrive, as `/encounter` takes them.
          anyOf:
          - type: array
            items:
              anyOf:
              - anyOf:
                - $ref: '#/components/schemas/OrcInput'
                - $ref: '#/components/schemas/Orc'
                  not: {}
              - $ref: '#/components/schemas/PlacedOrc'
            maxItems: 20
          - type: 'null'
        foes:
          description: The foes who arrive, as `/encounter` takes them.
          anyOf:
          - type: array
            items:
              anyOf:
              - type: string
                enum:
                - peasant
                - hound
                - guard
                - archer
                - soldier
                - priest
                - knight
                - wizard
              - anyOf:
                - $ref: '#/components/schemas/FoesInput'
                - $ref: '#/components/schemas/Foe'
                  not: {}
              - $ref: '#/components/schemas/PlacedFoe'
            maxItems: 100
          - type: 'null'
      additionalProperties: false
    DoLeave:
      type: object
      description: The GM takes fighters out, as if they had fled.
      required:
      - do
      - targets
      properties:
        do:
          description: The GM takes fighters out, as if they had fled.
          type: string
          enum:
          - leave
        targets:
          description: Their ids.
          type: array
          items:
            type: string
            maxLength: 64
            minLength: 1
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          minItems: 1
          maxItems: 120
      additionalProperties: false
    DoMove:
      type: object
      description: Move up to its speed. More, up to double, spends the action.
      required:
      - do
      - actor
      properties:
        do:
          description: Move up to its speed. More, up to double, spends the action.
          type: string
          enum:
          - move
        actor:
          description: Who does it; absent when it is for the whole side.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        to:
          description: The square to move to or aim at.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 2
            maxItems: 2
          - type: 'null'
        toward:
          description: Whom to move toward.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        keep_turn:
          description: Whether the side's turn stays open afterwards.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        or_auto:
          description: Whether the tactics step in if its target is out of reach or already gone.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
      additionalProperties: false
    DoSave:
      type: object
      description: Try anything else, for the GM to judge.
      required:
      - do
      - actor
      - ability
      properties:
        do:
          description: Try anything else, for the GM to judge.
          type: string
          enum:
          - save
        actor:
          description: Who does it; absent when it is for the whole side.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        ability:
          description: The ability that a save tests.
          type: string
          enum:
          - strong
          - sharp
          - ego
        task:
          description: What the save is for.
          anyOf:
          - type: string
            enum:
            - lift
            - bend
            - break
            - sneak
            - skill
            - talk
            - magic
            - ''
          - type: 'null'
        text:
          description: What the fighter tries, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
        advantage:
          description: Whether the roll has advantage.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        disadvantage:
          description: Whether it has disadvantage.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        modifier:
          description: A flat bonus or penalty to it.
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        keep_turn:
          description: Whether the side's turn stays open afterwards.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        or_auto:
          description: Whether the tactics step in if its target is out of reach or already gone.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
      additionalProperties: false
    DoSpell:
      type: object
      description: Cast a foe's spell. Each works once in a fight.
      required:
      - do
      - actor
      - spell
      properties:
        do:
          description: Cast a foe's spell. Each works once in a fight.
          type: string
          enum:
          - spell
        actor:
          description: Who does it; absent when it is for the whole side.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        spell:
          description: Which spell.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        target:
          description: To whom.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        to:
          description: The square to move to or aim at.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 2
            maxItems: 2
          - type: 'null'
        keep_turn:
          description: Whether the side's turn stays open afterwards.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        or_auto:
          description: Whether the tactics step in if its target is out of reach or already gone.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
      additionalProperties: false
    DoTerror:
      type: object
      description: Force a foe within 60 ft to test its morale.
      required:
      - do
      - actor
      - target
      properties:
        do:
          description: Force a foe within 60 ft to test its morale.
          type: string
          enum:
          - terror
        actor:
          description: Who does it; absent when it is for the whole side.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        target:
          description: To whom.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        keep_turn:
          description: Whether the side's turn stays open afterwards.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        or_auto:
          description: Whether the tactics step in if its target is out of reach or already gone.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
      additionalProperties: false
    DoTool:
      type: object
      description: Use a tool. Each works once in a fight.
      required:
      - do
      - actor
      properties:
        do:
          description: Use a tool. Each works once in a fight.
          type: string
          enum:
          - tool
        actor:
          description: Who does it; absent when it is for the whole side.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        tool:
          description: Which tool.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        target:
          description: To whom.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        to:
          description: The square to move to or aim at.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 2
            maxItems: 2
          - type: 'null'
        keep_turn:
          description: Whether the side's turn stays open afterwards.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        or_auto:
          description: Whether the tactics step in if its target is out of reach or already gone.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
      additionalProperties: false
    Effect:
      type: object
      description: One thing that a talent makes the engine do. The `effects` table says which settings each kind takes.
      required:
      - kind
      properties:
        kind:
          description: Which effect.
          type: string
          enum:
          - attack_bonus
          - attack_with
          - clean_shot
          - damage_bonus
          - explode
          - reroll_ones
          - knockback
          - heal_on_kill
          - defense_bonus
          - damage_reduction
          - retaliate
          - cheat_death
          - speed
          - save_advantage
          - force_morale
          - idol_dice
          - idol_bonus
          - less_weird
        amount:
          description: How much, for kinds that have a size. Unless given, 1.
          type: integer
        per:
          description: Multiplies `amount` by level, or by the things held, up to their limit.
          type: string
          enum:
          - weapon
          - tool
          - idol
          - level
        when:
          description: The only kind of attack that it applies to.
          type: string
          enum:
          - melee
          - ranged
        ability:
          description: The ability that it concerns.
          type: string
          enum:
          - strong
          - sharp
          - ego
        tasks:
          description: The only tasks that it applies to.
          type: array
          items:
            type: string
            enum:
            - lift
            - bend
            - break
            - sneak
            - skill
            - talk
            - magic
    EffectInput:
      type: object
      description: One thing that a talent makes the engine do. The `effects` table says which settings each kind takes.
      required:
      - kind
      properties:
        kind:
          description: Which effect.
          type: string
          enum:
          - attack_bonus
          - attack_with
          - clean_shot
          - damage_bonus
          - explode
          - reroll_ones
          - knockback
          - heal_on_kill
          - defense_bonus
          - damage_reduction
          - retaliate
          - cheat_death
          - speed
          - save_advantage
          - force_morale
          - idol_dice
          - idol_bonus
          - less_weird
        amount:
          description: How much, for kinds that have a size. Unless given, 1.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 99
          - type: 'null'
        per:
          description: Multiplies `amount` by level, or by the things held, up to their limit.
          anyOf:
          - type: string
            enum:
            - weapon
            - tool
            - idol
            - level
            - ''
          - type: 'null'
        when:
          description: The only kind of attack that it applies to.
          anyOf:
          - type: string
            enum:
            - melee
            - ranged
            - ''
          - type: 'null'
        ability:
          description: The ability that it concerns.
          anyOf:
          - type: string
            enum:
            - strong
            - sharp
            - ego
            - ''
          - type: 'null'
        tasks:
          description: The only tasks that it applies to.
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - lift
              - bend
              - break
              - sneak
              - skill
              - talk
              - magic
            minItems: 1
            maxItems: 7
          - type: 'null'
      additionalProperties: false
    Encounter:
      type: object
      description: A fight in progress. Send it back as it is, or edited.
      required:
      - round
      - side
      - surprised
      - morale
      - max_rounds
      - rules
      - ground
      - fighters
      properties:
        round:
          description: From 1.
          type: integer
        side:
          description: Whose turn it is.
          type: string
          enum:
          - orcs
          - foes
        winner:
          description: '`undecided` if the rounds ran out or both sides fell.'
          type: string
          enum:
          - orcs
          - foes
          - undecided
        surprised:
          description: Whether the orcs act second in each round.
          type: boolean
        morale:
          description: Whether foes may flee when their leader falls, and when over half are out.
          type: boolean
        max_rounds:
          description: Rounds before the fight is called undecided. Raise it to play on.
          type: integer
        rules:
          description: The house rules that it began with.
          $ref: '#/components/schemas/Rules'
        area:
          description: '`[left, top, right, bottom]`: nobody moves out of these squares.'
          type: array
          items:
            type: integer
        ground:
          description: Traps and fires.
          type: array
          items:
            $ref: '#/components/schemas/Hazard'
        fighters:
          description: 'Everyone, the fallen included: orcs, then foes.'
          type: array
          items:
            $ref: '#/components/schemas/Fighter'
    EncounterInput:
      type: object
      description: An encounter that we returned, as it is or edited.
      required:
      - fighters
      properties:
        round:
          description: 'From 1. Default: 1.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 101
          - type: 'null'
        side:
          description: 'Whose turn it is. Default: `orcs`.'
          anyOf:
          - type: string
            enum:
            - orcs
            - foes
            - ''
          - type: 'null'
        winner:
          description: '`undecided` if the rounds ran out or both sides fell. Worked out afresh, whatever is sent.'
          anyOf:
          - type: string
            enum:
            - orcs
            - foes
            - undecided
            - ''
          - type: 'null'
        surprised:
          description: Whether the orcs act second in each round.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        morale:
          description: Whether foes may flee when their leader falls, and when over half are out.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        max_rounds:
          description: 'Rounds before the fight is called undecided. Raise it to play on. Default: 20.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100
          - type: 'null'
        rules:
          description: The house rules that it began with.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
        area:
          description: '`[left, top, right, bottom]`: nobody moves out of these squares.'
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 4
            maxItems: 4
          - type: 'null'
        ground:
          description: Traps and fires.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/HazardInput'
            maxItems: 50
          - type: 'null'
        fighters:
          description: 'Everyone, the fallen included: orcs, then foes.'
          type: array
          items:
            $ref: '#/components/schemas/FighterInput'
          minItems: 2
          maxItems: 120
      additionalProperties: false
    EncounterTurn:
      type: object
      description: One action, and all that came of it.
      required:
      - round
      - action
      - summary
      - rolls
      properties:
        round:
          description: The round that it was in.
          type: integer
        actor:
          description: The id of whoever acted; absent for the GM or a whole side.
          type: string
        action:
          description: What was done.
          type: string
          enum:
          - move
          - attack
          - group_attack
          - idol
          - tool
          - spell
          - terror
          - save
          - end
          - harm
          - heal
          - join
          - leave
        target:
          description: The id of whom it was aimed at.
          type: string
        summary:
          description: What happened.
          type: string
        rolls:
          description: Its dice.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
    Estimate:
      type: object
      description: A chance measured over the trials, with its 95% Wilson interval.
      required:
      - probability
      - low
      - high
      properties:
        probability:
          description: The share of trials.
          type: number
        low:
          description: The bottom of the interval.
          type: number
        high:
          description: The top of the interval.
          type: number
    Fellow:
      type: object
      description: A fellow orc standing by the target.
      required:
      - orc
      properties:
        orc:
          description: That orc.
          $ref: '#/components/schemas/Orc'
    FellowInput:
      type: object
      description: A fellow orc, who is harmed as by `/damage`.
      required:
      - orc
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
      additionalProperties: false
    FieldError:
      type: object
      description: One fault in a request.
      required:
      - pointer
      - detail
      properties:
        pointer:
          description: A JSON Pointer into the body, or `/` and the name of a query parameter.
          type: string
        detail:
          description: What to change there.
          type: string
    FightChances:
      type: object
      description: How the trials ended.
      required:
      - orcs
      - foes
      - undecided
      properties:
        orcs:
          description: That the orcs win.
          $ref: '#/components/schemas/Estimate'
        foes:
          description: That the foes win.
          $ref: '#/components/schemas/Estimate'
        undecided:
          description: That the rounds run out, or both sides fall.
          $ref: '#/components/schemas/Estimate'
    FightRound:
      type: object
      description: One round of a fight.
      required:
      - number
      - turns
      properties:
        number:
          description: From 1.
          type: integer
        turns:
          description: Each turn, in order.
          type: array
          items:
            $ref: '#/components/schemas/FightTurn'
    FightTurn:
      type: object
      description: One fighter's turn.
      required:
      - side
      - actor
      - name
      - action
      - summary
      - rolls
      properties:
        side:
          description: Whose side it is on.
          type: string
          enum:
          - orcs
          - foes
        actor:
          description: Its place in the reply's `orcs` or `foes`, from 0.
          type: integer
        name:
          description: What the log calls it.
          type: string
        action:
          description: What it did. One that has nothing better to do makes a `move`, if only of 0 ft.
          type: string
          enum:
          - move
          - attack
          - group_attack
          - idol
          - tool
          - spell
          - terror
        summary:
          description: What happened.
          type: string
        rolls:
          description: The dice of this turn.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
    Fighter:
      type: object
      description: An orc or a foe in an encounter. Its `standing`, `status`, `move_left` and `run_left` are worked out afresh.
      required:
      - id
      - name
      - side
      - at
      - standing
      - status
      - moved
      - acted
      - move_left
      - run_left
      - max_hp
      - conditions
      properties:
        id:
          description: '`o1`, `o2` and so on for orcs, and `f1`, `f2` for foes. It never changes.'
          type: string
        name:
          description: What to call it. Namesakes are numbered.
          type: string
        side:
          description: Whose side it is on.
          type: string
          enum:
          - orcs
          - foes
        at:
          description: Its square, as `[column, row]`.
          type: array
          items:
            type: integer
        standing:
          description: Whether it is still in the fight.
          type: boolean
        status:
          description: At 0 HP, an orc is `down` and a foe is `dead`.
          type: string
          enum:
          - standing
          - down
          - dead
          - fled
        fled:
          description: Whether it has fled or left.
          type: boolean
        moved:
          description: Feet moved this turn.
          type: integer
        acted:
          description: Whether its action is spent.
          type: boolean
        ended:
          description: Whether it has given up the rest of its turn.
          type: boolean
        move_left:
          description: Feet that it can move now and keep its action.
          type: integer
        run_left:
          description: Feet that it can move now if it spends its action too.
          type: integer
        max_hp:
          description: Its HP when unhurt. For a foe, that is what it came in with.
          type: integer
        conditions:
          description: What has hold of it.
          type: array
          items:
            $ref: '#/components/schemas/Condition'
        spent:
          description: The ids of the tools and spells that it has used in this fight.
          type: array
          items:
            type: string
        orc:
          description: Its sheet, if it is an orc.
          $ref: '#/components/schemas/Orc'
        foe:
          description: Its stats, if it is a foe.
          $ref: '#/components/schemas/Foe'
    FighterInput:
      type: object
      description: An orc or a foe in an encounter.
      required:
      - id
      - at
      properties:
        id:
          description: '`o1`, `o2` and so on for orcs, and `f1`, `f2` for foes. It never changes.'
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        name:
          description: What to call it. Namesakes are numbered.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        side:
          description: Whose side it is on.
          anyOf:
          - type: string
            enum:
            - orcs
            - foes
            - ''
          - type: 'null'
        at:
          description: Its square, as `[column, row]`.
          type: array
          items:
            type: integer
            minimum: -9999
            maximum: 9999
          minItems: 2
          maxItems: 2
        standing:
          description: Whether it is still in the fight. Worked out afresh, whatever is sent.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        status:
          description: At 0 HP, an orc is `down` and a foe is `dead`. Worked out afresh, whatever is sent.
          anyOf:
          - type: string
            enum:
            - standing
            - down
            - dead
            - fled
            - ''
          - type: 'null'
        fled:
          description: Whether it has fled or left.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        moved:
          description: Feet moved this turn.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99999
          - type: 'null'
        acted:
          description: Whether its action is spent.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        ended:
          description: Whether it has given up the rest of its turn.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        move_left:
          description: Feet that it can move now and keep its action. Worked out afresh, whatever is sent.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99999
          - type: 'null'
        run_left:
          description: Feet that it can move now if it spends its action too. Worked out afresh, whatever is sent.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99999
          - type: 'null'
        max_hp:
          description: Its HP when unhurt. For a foe, that is what it came in with.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 999
          - type: 'null'
        conditions:
          description: What has hold of it.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/ConditionInput'
            maxItems: 5
          - type: 'null'
        spent:
          description: The ids of the tools and spells that it has used in this fight.
          anyOf:
          - type: array
            items:
              type: string
              maxLength: 64
              minLength: 1
              pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
            maxItems: 50
          - type: 'null'
        orc:
          description: Its sheet, if it is an orc.
          anyOf:
          - anyOf:
            - $ref: '#/components/schemas/OrcInput'
            - $ref: '#/components/schemas/Orc'
              not: {}
          - type: 'null'
        foe:
          description: Its stats, if it is a foe.
          anyOf:
          - type: string
            enum:
            - peasant
            - hound
            - guard
            - archer
            - soldier
            - priest
            - knight
            - wizard
          - anyOf:
            - $ref: '#/components/schemas/FoeInput'
            - $ref: '#/components/schemas/Foe'
              not: {}
          - type: 'null'
      additionalProperties: false
    Foe:
      type: object
      description: A foe. Send it back unchanged to any call that takes one.
      required:
      - defense
      - attack
      - damage
      - morale
      - range
      - speed
      - rabble
      - ally
      - source
      properties:
        id:
          description: The house foe that it is based on.
          type: string
        name:
          description: What to call it.
          type: string
        ref:
          description: Your own reference, untouched.
          type: string
        defense:
          description: 'Armor Defense: the total needed to hit it.'
          type: integer
        hd:
          description: Hit dice. Without them, it joins a group as if it had 1 for every 4 HP.
          type: integer
        hp:
          description: Hit points left; dead at 0. Unless given, 4 × `hd`. With neither, they are not tracked.
          type: integer
        attack:
          description: Added to its attack rolls. Unless given, its `hd`.
          type: integer
        damage:
          description: Its damage, such as `1d6`.
          type: string
        morale:
          description: It flees when 2d6 beats this.
          type: integer
        range:
          description: How far it can attack in a fight, in feet.
          type: integer
        speed:
          description: Feet in one move in a fight.
          type: integer
        rabble:
          description: Whether it can be fought in a group at any level.
          type: boolean
        ally:
          description: 'Whether it is on the orc''s side: never cleaved, and no kill to count.'
          type: boolean
        spells:
          description: Ids from the `spells` table. It casts each once in a fight.
          type: array
          items:
            type: string
        leader:
          description: Whether the others test their morale when it falls.
          type: boolean
        fled:
          description: Whether it has run from a fight, and takes no part in one.
          type: boolean
        source:
          description: '`house` if it starts from a house foe. A `custom` one inherits nothing from its `id`.'
          type: string
          enum:
          - grunt
          - olog
          - house
          - custom
        description:
          description: What it is or does, in words.
          type: string
        notes:
          description: Your own notes, untouched.
          type: string
    FoeInput:
      type: object
      description: A foe. Every field is optional.
      properties:
        id:
          description: The house foe that it is based on.
          anyOf:
          - type: string
            enum:
            - peasant
            - hound
            - guard
            - archer
            - soldier
            - priest
            - knight
            - wizard
            - ''
          - type: 'null'
        name:
          description: What to call it.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        ref:
          description: Your own reference, untouched.
          anyOf:
          - type: string
            maxLength: 64
          - type: 'null'
        defense:
          description: 'Armor Defense: the total needed to hit it. Default: 10.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100
          - type: 'null'
        hd:
          description: Hit dice. Without them, it joins a group as if it had 1 for every 4 HP.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100
          - type: 'null'
        hp:
          description: Hit points left; dead at 0. Unless given, 4 × `hd`. With neither, they are not tracked.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        attack:
          description: Added to its attack rolls. Unless given, its `hd`.
          anyOf:
          - type: integer
            minimum: -99
            maximum: 100
          - type: 'null'
        damage:
          description: 'Its damage, such as `1d6`. Default: `1d6`.'
          anyOf:
          - type: string
            pattern: ^$|^[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:(?:[-+\u2010-\u2014\u2212]?[0-9]{1,3}[ \t\u00a0\u2000-\u200a\u202f\u3000]*\+[
              \t\u00a0\u2000-\u200a\u202f\u3000]*)?(?:(?:(?:[1-9]|1[0-9]|20)[ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9]|1[0-9]|20)|(?:[1-4][ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9][0-9]?|100|%))(?:[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[-+\u2010-\u2014\u2212][
              \t\u00a0\u2000-\u200a\u202f\u3000]*){1,2}[0-9]{1,3}){0,3}|[0-9]{1,3})[ \t\u00a0\u2000-\u200a\u202f\u3000]*$
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        morale:
          description: 'It flees when 2d6 beats this. Default: 7.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
        range:
          description: 'How far it can attack in a fight, in feet. Default: 5.'
          anyOf:
          - type: integer
            minimum: 5
            maximum: 9999
          - type: 'null'
        speed:
          description: 'Feet in one move in a fight. Default: 40.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999
          - type: 'null'
        rabble:
          description: Whether it can be fought in a group at any level.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        ally:
          description: 'Whether it is on the orc''s side: never cleaved, and no kill to count.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        spells:
          description: Ids from the `spells` table. It casts each once in a fight.
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - bless
              - mend
              - holy_light
              - fireburst
              - grasping_roots
              - blur
            maxItems: 6
          - type: 'null'
        leader:
          description: Whether the others test their morale when it falls.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        fled:
          description: Whether it has run from a fight, and takes no part in one.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        source:
          description: '`house` if it starts from a house foe. A `custom` one inherits nothing from its `id`.'
          anyOf:
          - type: string
            enum:
            - house
            - custom
            - ''
          - type: 'null'
        description:
          description: What it is or does, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
        notes:
          description: Your own notes, untouched.
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      additionalProperties: false
    FoesInput:
      type: object
      description: A foe, or several alike.
      properties:
        id:
          description: The house foe that it is based on.
          anyOf:
          - type: string
            enum:
            - peasant
            - hound
            - guard
            - archer
            - soldier
            - priest
            - knight
            - wizard
            - ''
          - type: 'null'
        name:
          description: What to call it.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        ref:
          description: Your own reference, untouched.
          anyOf:
          - type: string
            maxLength: 64
          - type: 'null'
        defense:
          description: 'Armor Defense: the total needed to hit it. Default: 10.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100
          - type: 'null'
        hd:
          description: Hit dice. Without them, it joins a group as if it had 1 for every 4 HP.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100
          - type: 'null'
        hp:
          description: Hit points left; dead at 0. Unless given, 4 × `hd`. With neither, they are not tracked.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        attack:
          description: Added to its attack rolls. Unless given, its `hd`.
          anyOf:
          - type: integer
            minimum: -99
            maximum: 100
          - type: 'null'
        damage:
          description: 'Its damage, such as `1d6`. Default: `1d6`.'
          anyOf:
          - type: string
            pattern: ^$|^[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:(?:[-+\u2010-\u2014\u2212]?[0-9]{1,3}[ \t\u00a0\u2000-\u200a\u202f\u3000]*\+[
              \t\u00a0\u2000-\u200a\u202f\u3000]*)?(?:(?:(?:[1-9]|1[0-9]|20)[ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9]|1[0-9]|20)|(?:[1-4][ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9][0-9]?|100|%))(?:[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[-+\u2010-\u2014\u2212][
              \t\u00a0\u2000-\u200a\u202f\u3000]*){1,2}[0-9]{1,3}){0,3}|[0-9]{1,3})[ \t\u00a0\u2000-\u200a\u202f\u3000]*$
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        morale:
          description: 'It flees when 2d6 beats this. Default: 7.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
        range:
          description: 'How far it can attack in a fight, in feet. Default: 5.'
          anyOf:
          - type: integer
            minimum: 5
            maximum: 9999
          - type: 'null'
        speed:
          description: 'Feet in one move in a fight. Default: 40.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999
          - type: 'null'
        rabble:
          description: Whether it can be fought in a group at any level.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        ally:
          description: 'Whether it is on the orc''s side: never cleaved, and no kill to count.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        spells:
          description: Ids from the `spells` table. It casts each once in a fight.
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - bless
              - mend
              - holy_light
              - fireburst
              - grasping_roots
              - blur
            maxItems: 6
          - type: 'null'
        leader:
          description: Whether the others test their morale when it falls.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        fled:
          description: Whether it has run from a fight, and takes no part in one.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        source:
          description: '`house` if it starts from a house foe. A `custom` one inherits nothing from its `id`.'
          anyOf:
          - type: string
            enum:
            - house
            - custom
            - ''
          - type: 'null'
        description:
          description: What it is or does, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
        notes:
          description: Your own notes, untouched.
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        count:
          description: 'How many. Replies list each one. Default: 1.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100
          - type: 'null'
      additionalProperties: false
    Gain:
      type: object
      description: What one level-up choice gave.
      required:
      - choice
      properties:
        choice:
          description: '`hp`, `defense`, an ability, `brute`, `sneak`, `dark`, `path`, `tool` or `idol`.'
          type: string
        amount:
          description: How far a number rose.
          type: integer
        talent:
          description: The talent rolled on a War Path.
          $ref: '#/components/schemas/Talent'
        tool:
          description: The tool gained.
          $ref: '#/components/schemas/Tool'
        idol:
          description: The idol gained.
          $ref: '#/components/schemas/Idol'
    GearEffect:
      type: object
      description: One thing that a tool, an idol or a spell does in an encounter.
      required:
      - kind
      properties:
        kind:
          description: 'Which effect: see the `gear_kinds` table.'
          type: string
          enum:
          - harm
          - heal
          - condition
          - push
          - scare
          - trap
          - fire
        amount:
          description: Its damage or healing, such as `1d6`.
          type: string
        condition:
          description: The condition that it gives.
          type: string
          enum:
          - held
          - blinded
          - hardened
          - frenzied
          - shrouded
        rounds:
          description: How long the condition or the fire lasts.
          type: integer
        feet:
          description: How far it pushes.
          type: integer
        range:
          description: How far off it can be aimed, in feet. At 0 it falls on the user, or around it.
          type: integer
        radius:
          description: It takes in everyone within this many feet.
          type: integer
        only:
          description: The only ones that it touches.
          type: string
          enum:
          - friends
          - enemies
        save:
          description: The save that avoids it.
          type: string
          enum:
          - strong
          - sharp
          - ego
    GearEffectInput:
      type: object
      description: One thing that a tool, an idol or a spell does in an encounter.
      required:
      - kind
      properties:
        kind:
          description: 'Which effect: see the `gear_kinds` table.'
          type: string
          enum:
          - harm
          - heal
          - condition
          - push
          - scare
          - trap
          - fire
        amount:
          description: Its damage or healing, such as `1d6`.
          anyOf:
          - type: string
            pattern: ^$|^[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:(?:[-+\u2010-\u2014\u2212]?[0-9]{1,3}[ \t\u00a0\u2000-\u200a\u202f\u3000]*\+[
              \t\u00a0\u2000-\u200a\u202f\u3000]*)?(?:(?:(?:[1-9]|1[0-9]|20)[ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9]|1[0-9]|20)|(?:[1-4][ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9][0-9]?|100|%))(?:[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[-+\u2010-\u2014\u2212][
              \t\u00a0\u2000-\u200a\u202f\u3000]*){1,2}[0-9]{1,3}){0,3}|[0-9]{1,3})[ \t\u00a0\u2000-\u200a\u202f\u3000]*$
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        condition:
          description: The condition that it gives.
          anyOf:
          - type: string
            enum:
            - held
            - blinded
            - hardened
            - frenzied
            - shrouded
            - ''
          - type: 'null'
        rounds:
          description: How long the condition or the fire lasts.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100
          - type: 'null'
        feet:
          description: How far it pushes.
          anyOf:
          - type: integer
            minimum: 5
            maximum: 60
          - type: 'null'
        range:
          description: 'How far off it can be aimed, in feet. At 0 it falls on the user, or around it. Default: 0.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999
          - type: 'null'
        radius:
          description: 'It takes in everyone within this many feet. Default: 0.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 10
          - type: 'null'
        only:
          description: The only ones that it touches.
          anyOf:
          - type: string
            enum:
            - friends
            - enemies
            - ''
          - type: 'null'
        save:
          description: The save that avoids it.
          anyOf:
          - type: string
            enum:
            - strong
            - sharp
            - ego
            - ''
          - type: 'null'
      additionalProperties: false
    GruntAttackDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        attack:
          description: Faces for `attack`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        damage:
          description: Faces for `damage`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        stray:
          description: Faces for `stray`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        cleave:
          description: Faces for `cleave`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        wear:
          description: Faces for `wear`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        save:
          description: Faces for `save`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntAttackOddsReply:
      type: object
      description: The exact odds of an attack.
      required:
      - summary
      - chances
      - damage
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        chances:
          description: The chance of each outcome.
          $ref: '#/components/schemas/AttackChances'
        damage:
          description: Damage to the target.
          $ref: '#/components/schemas/Distribution'
    GruntAttackOddsRequest:
      type: object
      description: Odds of an attack
      required:
      - orc
      - target
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        weapon:
          description: 'The id or name of a weapon carried, or `unarmed`. Default: the one wielded.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        distance:
          description: 'Feet to the target, checked against the weapon''s range. Default: 0.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999
          - type: 'null'
        advantage:
          description: The roll keeps the better of 2d20.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        disadvantage:
          description: The roll keeps the worse of 2d20. With advantage, the two cancel.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        modifier:
          description: 'A flat bonus or penalty that the GM gives whoever rolls. A plus always helps. Default: 0.'
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        surname:
          description: 'The surname to take on a first natural 20. Default: made from what happened.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        target:
          description: Who is attacked. A house foe's id, or its stats.
          anyOf:
          - type: string
            enum:
            - peasant
            - hound
            - guard
            - archer
            - soldier
            - priest
            - knight
            - wizard
          - anyOf:
            - $ref: '#/components/schemas/FoeInput'
            - $ref: '#/components/schemas/Foe'
              not: {}
        close:
          description: Others within 5 ft of the target. They make shots stray, and are cleaved first.
          anyOf:
          - type: array
            items:
              anyOf:
              - anyOf:
                - $ref: '#/components/schemas/FellowInput'
                - $ref: '#/components/schemas/Fellow'
                  not: {}
              - type: string
                enum:
                - peasant
                - hound
                - guard
                - archer
                - soldier
                - priest
                - knight
                - wizard
              - anyOf:
                - $ref: '#/components/schemas/FoesInput'
                - $ref: '#/components/schemas/Foe'
                  not: {}
            maxItems: 50
          - type: 'null'
        nearby:
          description: Others within 60 ft of the target, nearest first.
          anyOf:
          - type: array
            items:
              anyOf:
              - anyOf:
                - $ref: '#/components/schemas/FellowInput'
                - $ref: '#/components/schemas/Fellow'
                  not: {}
              - type: string
                enum:
                - peasant
                - hound
                - guard
                - archer
                - soldier
                - priest
                - knight
                - wizard
              - anyOf:
                - $ref: '#/components/schemas/FoesInput'
                - $ref: '#/components/schemas/Foe'
                  not: {}
            maxItems: 50
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntAttackReply:
      type: object
      description: How an attack went.
      required:
      - summary
      - outcome
      - natural
      - total
      - needed
      - damage
      - kills
      - knockback
      - healed
      - surname_earned
      - hits
      - orc
      - target
      - close
      - nearby
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        outcome:
          description: A `stray` misses the target and hits someone else.
          type: string
          enum:
          - hit
          - miss
          - stray
        natural:
          description: The d20 that counted.
          type: integer
        total:
          description: The d20 plus the orc's bonus, and any modifier.
          type: integer
        needed:
          description: The total needed to hit the target itself.
          type: integer
        damage:
          description: The damage of the main blow; 0 on a miss.
          type: integer
        kills:
          description: Enemies killed. An ally's death does not count.
          type: integer
        knockback:
          description: Feet that the blow pushes its victim, else 0.
          type: integer
        healed:
          description: HP that a talent restored to the orc, else 0.
          type: integer
        surname_earned:
          description: Whether this attack gave the orc its surname.
          type: boolean
        hits:
          description: Everyone struck, in order.
          type: array
          items:
            $ref: '#/components/schemas/Hit'
        orc:
          description: The changed orc.
          $ref: '#/components/schemas/Orc'
        target:
          description: The changed target.
          $ref: '#/components/schemas/Foe'
        close:
          description: Those Close to the target, changed.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Foe'
            - $ref: '#/components/schemas/Fellow'
        nearby:
          description: Those Nearby, changed.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Foe'
            - $ref: '#/components/schemas/Fellow'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    GruntAttackRequest:
      type: object
      description: Attack a foe
      required:
      - orc
      - target
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        weapon:
          description: 'The id or name of a weapon carried, or `unarmed`. Default: the one wielded.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        distance:
          description: 'Feet to the target, checked against the weapon''s range. Default: 0.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999
          - type: 'null'
        advantage:
          description: The roll keeps the better of 2d20.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        disadvantage:
          description: The roll keeps the worse of 2d20. With advantage, the two cancel.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        modifier:
          description: 'A flat bonus or penalty that the GM gives whoever rolls. A plus always helps. Default: 0.'
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        surname:
          description: 'The surname to take on a first natural 20. Default: made from what happened.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        target:
          description: Who is attacked. A house foe's id, or its stats.
          anyOf:
          - type: string
            enum:
            - peasant
            - hound
            - guard
            - archer
            - soldier
            - priest
            - knight
            - wizard
          - anyOf:
            - $ref: '#/components/schemas/FoeInput'
            - $ref: '#/components/schemas/Foe'
              not: {}
        close:
          description: Others within 5 ft of the target. They make shots stray, and are cleaved first.
          anyOf:
          - type: array
            items:
              anyOf:
              - anyOf:
                - $ref: '#/components/schemas/FellowInput'
                - $ref: '#/components/schemas/Fellow'
                  not: {}
              - type: string
                enum:
                - peasant
                - hound
                - guard
                - archer
                - soldier
                - priest
                - knight
                - wizard
              - anyOf:
                - $ref: '#/components/schemas/FoesInput'
                - $ref: '#/components/schemas/Foe'
                  not: {}
            maxItems: 50
          - type: 'null'
        nearby:
          description: Others within 60 ft of the target, nearest first.
          anyOf:
          - type: array
            items:
              anyOf:
              - anyOf:
                - $ref: '#/components/schemas/FellowInput'
                - $ref: '#/components/schemas/Fellow'
                  not: {}
              - type: string
                enum:
                - peasant
                - hound
                - guard
                - archer
                - soldier
                - priest
                - knight
                - wizard
              - anyOf:
                - $ref: '#/components/schemas/FoesInput'
                - $ref: '#/components/schemas/Foe'
                  not: {}
            maxItems: 50
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/GruntAttackDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntDamageDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        damage:
          description: Faces for `damage`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        wear:
          description: Faces for `wear`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        save:
          description: Faces for `save`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntDamageReply:
      type: object
      description: What some damage did to an orc.
      required:
      - summary
      - damage
      - taken
      - cheated_death
      - orc
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        damage:
          description: The damage rolled, before armor.
          type: integer
        taken:
          description: The damage after armor. It is not capped at HP, so overkill shows.
          type: integer
        wear:
          description: The armor that wore, if any did.
          $ref: '#/components/schemas/Wear'
        cheated_death:
          description: Whether a save left the orc at 1 HP instead of 0.
          type: boolean
        orc:
          description: The changed orc.
          $ref: '#/components/schemas/Orc'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    GruntDamageRequest:
      type: object
      description: Take damage
      required:
      - orc
      - amount
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        amount:
          description: 'The damage: dice such as `2d6`, or a whole number.'
          anyOf:
          - type: string
            pattern: ^[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:(?:[-+\u2010-\u2014\u2212]?[0-9]{1,3}[ \t\u00a0\u2000-\u200a\u202f\u3000]*\+[
              \t\u00a0\u2000-\u200a\u202f\u3000]*)?(?:(?:(?:[1-9]|1[0-9]|20)[ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9]|1[0-9]|20)|(?:[1-4][ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9][0-9]?|100|%))(?:[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[-+\u2010-\u2014\u2212][
              \t\u00a0\u2000-\u200a\u202f\u3000]*){1,2}[0-9]{1,3}){0,3}|[0-9]{1,3})[ \t\u00a0\u2000-\u200a\u202f\u3000]*$
          - type: integer
            minimum: 0
            maximum: 999
        critical:
          description: Whether it counts as a critical hit, which can wear armor.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        ignore_armor:
          description: Whether it goes straight through armor, as poison or a fall might.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        wear:
          description: 'The id of the armor that takes any wear. Default: the protecting piece of highest quality.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/GruntDamageDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntDefendDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        attack:
          description: Faces for `attack`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        damage:
          description: Faces for `damage`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        wear:
          description: Faces for `wear`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        save:
          description: Faces for `save`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntDefendOddsReply:
      type: object
      description: The exact odds of an attack on an orc.
      required:
      - summary
      - chances
      - taken
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        chances:
          description: The chance of each outcome.
          $ref: '#/components/schemas/DefendChances'
        taken:
          description: Damage after armor.
          $ref: '#/components/schemas/Distribution'
    GruntDefendOddsRequest:
      type: object
      description: Odds of being attacked
      required:
      - orc
      - attacker
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        attacker:
          description: Who attacks the orc. A house foe's id, or its stats.
          anyOf:
          - type: string
            enum:
            - peasant
            - hound
            - guard
            - archer
            - soldier
            - priest
            - knight
            - wizard
          - anyOf:
            - $ref: '#/components/schemas/FoeInput'
            - $ref: '#/components/schemas/Foe'
              not: {}
        advantage:
          description: The roll keeps the better of 2d20.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        disadvantage:
          description: The roll keeps the worse of 2d20. With advantage, the two cancel.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        modifier:
          description: 'A flat bonus or penalty that the GM gives whoever rolls. A plus always helps. Default: 0.'
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        wear:
          description: 'The id of the armor that takes any wear. Default: the protecting piece of highest quality.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntDefendReply:
      type: object
      description: How an attack on an orc went.
      required:
      - summary
      - damage
      - taken
      - cheated_death
      - orc
      - outcome
      - natural
      - total
      - needed
      - critical
      - retaliation
      - attacker
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        damage:
          description: The damage rolled, before armor.
          type: integer
        taken:
          description: The damage after armor. It is not capped at HP, so overkill shows.
          type: integer
        wear:
          description: The armor that wore, if any did.
          $ref: '#/components/schemas/Wear'
        cheated_death:
          description: Whether a save left the orc at 1 HP instead of 0.
          type: boolean
        orc:
          description: The changed orc.
          $ref: '#/components/schemas/Orc'
        outcome:
          description: Whether the attacker hit.
          type: string
          enum:
          - hit
          - miss
        natural:
          description: The attacker's d20.
          type: integer
        total:
          description: The d20 plus the attacker's `attack`, and any modifier.
          type: integer
        needed:
          description: 'The total needed: the orc''s Defense, and any talent.'
          type: integer
        critical:
          description: Whether it was a natural 20 that hit.
          type: boolean
        retaliation:
          description: Damage dealt back to the attacker, else 0.
          type: integer
        attacker:
          description: The changed attacker.
          $ref: '#/components/schemas/Foe'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    GruntDefendRequest:
      type: object
      description: Be attacked
      required:
      - orc
      - attacker
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        attacker:
          description: Who attacks the orc. A house foe's id, or its stats.
          anyOf:
          - type: string
            enum:
            - peasant
            - hound
            - guard
            - archer
            - soldier
            - priest
            - knight
            - wizard
          - anyOf:
            - $ref: '#/components/schemas/FoeInput'
            - $ref: '#/components/schemas/Foe'
              not: {}
        advantage:
          description: The roll keeps the better of 2d20.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        disadvantage:
          description: The roll keeps the worse of 2d20. With advantage, the two cancel.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        modifier:
          description: 'A flat bonus or penalty that the GM gives whoever rolls. A plus always helps. Default: 0.'
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        wear:
          description: 'The id of the armor that takes any wear. Default: the protecting piece of highest quality.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/GruntDefendDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntEncounterActDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        attack:
          description: Faces for `attack`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        damage:
          description: Faces for `damage`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        cleave:
          description: Faces for `cleave`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        stray:
          description: Faces for `stray`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        wear:
          description: Faces for `wear`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        save:
          description: Faces for `save`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        morale:
          description: Faces for `morale`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        idol:
          description: Faces for `idol`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        weirdness:
          description: Faces for `weirdness`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        heal:
          description: Faces for `heal`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntEncounterActReply:
      type: object
      description: An encounter after some actions.
      required:
      - summary
      - encounter
      - options
      - turns
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        encounter:
          description: Keep this, and send it back with the next actions.
          $ref: '#/components/schemas/Encounter'
        options:
          description: What the side to act can sensibly do; empty once there is a winner.
          type: array
          items:
            $ref: '#/components/schemas/ActionOption'
        turns:
          description: What happened, in order.
          type: array
          items:
            $ref: '#/components/schemas/EncounterTurn'
        orcs:
          description: 'Once there is a winner: the orcs, ready for `/xp`.'
          type: array
          items:
            $ref: '#/components/schemas/Orc'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    GruntEncounterActRequest:
      type: object
      description: Act in an encounter
      required:
      - encounter
      - actions
      properties:
        encounter:
          description: An encounter that we returned, as it is or edited.
          anyOf:
          - $ref: '#/components/schemas/EncounterInput'
          - $ref: '#/components/schemas/Encounter'
            not: {}
        actions:
          description: Done in order, all or none. Send `[]` to have an edit checked.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/DoMove'
            - $ref: '#/components/schemas/DoAttack'
            - $ref: '#/components/schemas/DoGroupAttack'
            - $ref: '#/components/schemas/DoIdol'
            - $ref: '#/components/schemas/DoTool'
            - $ref: '#/components/schemas/DoSpell'
            - $ref: '#/components/schemas/DoTerror'
            - $ref: '#/components/schemas/DoSave'
            - $ref: '#/components/schemas/DoEnd'
            - $ref: '#/components/schemas/DoAuto'
            - $ref: '#/components/schemas/DoHarm'
            - $ref: '#/components/schemas/DoHeal'
            - $ref: '#/components/schemas/DoJoin'
            - $ref: '#/components/schemas/DoLeave'
          maxItems: 200
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/GruntEncounterActDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntEncounterOddsReply:
      type: object
      description: The odds of a fight.
      required:
      - summary
      - trials
      - chances
      - down
      - mean_rounds
      - cut_short
      - seed
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        trials:
          description: 'The fights played: fewer than asked for if the work budget ran out.'
          type: integer
        chances:
          description: Who wins.
          $ref: '#/components/schemas/FightChances'
        down:
          description: Each orc's chance of ending at 0 HP, in order.
          type: array
          items:
            type: number
        mean_rounds:
          description: How long the fight lasts on average.
          type: number
        cut_short:
          description: Whether a trial was too long to play out, and so counts as undecided.
          type: boolean
        seed:
          description: The seed that gives this result again.
          type: string
    GruntEncounterOddsRequest:
      type: object
      description: Odds of an encounter
      required:
      - encounter
      properties:
        encounter:
          description: An encounter that we returned, as it is or edited.
          anyOf:
          - $ref: '#/components/schemas/EncounterInput'
          - $ref: '#/components/schemas/Encounter'
            not: {}
        trials:
          description: 'How many times to play it. Default: 1,000.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10000
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntEncounterReply:
      type: object
      description: An encounter, and what can be done in it.
      required:
      - summary
      - encounter
      - options
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        encounter:
          description: Keep this, and send it back with the next actions.
          $ref: '#/components/schemas/Encounter'
        options:
          description: What the side to act can sensibly do; empty once there is a winner.
          type: array
          items:
            $ref: '#/components/schemas/ActionOption'
    GruntEncounterRequest:
      type: object
      description: Start an encounter
      required:
      - orcs
      - foes
      properties:
        orcs:
          description: 'The orcs, each bare or as `{"orc": …, "at": …}`.'
          type: array
          items:
            anyOf:
            - anyOf:
              - $ref: '#/components/schemas/OrcInput'
              - $ref: '#/components/schemas/Orc'
                not: {}
            - $ref: '#/components/schemas/PlacedOrc'
          minItems: 1
          maxItems: 20
        foes:
          description: 'Up to 100 foes, each with `hp` or `hd`, and each bare or as `{"foe": …, "at": …}`.'
          type: array
          items:
            anyOf:
            - type: string
              enum:
              - peasant
              - hound
              - guard
              - archer
              - soldier
              - priest
              - knight
              - wizard
            - anyOf:
              - $ref: '#/components/schemas/FoesInput'
              - $ref: '#/components/schemas/Foe'
                not: {}
            - $ref: '#/components/schemas/PlacedFoe'
          minItems: 1
          maxItems: 100
        surprised:
          description: Whether the orcs are surprised, and so act second.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        start:
          description: 'Where orcs with no `at` form up. Default: `[0, 0]`.'
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 2
            maxItems: 2
          - type: 'null'
        distance:
          description: 'Feet from there to the foes with no `at`. Default: 30.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999
          - type: 'null'
        area:
          description: '`[left, top, right, bottom]`: the squares that it is fought on.'
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 4
            maxItems: 4
          - type: 'null'
        furniture:
          description: Squares that nobody forms up on. They hinder no move.
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: -9999
                maximum: 9999
              minItems: 2
              maxItems: 2
            maxItems: 200
          - type: 'null'
        morale:
          description: Whether foes may flee when their leader falls, and when over half are out.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        max_rounds:
          description: 'Rounds before it is called undecided. Default: 20.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntFightOddsReply:
      type: object
      description: The odds of a fight.
      required:
      - summary
      - trials
      - chances
      - down
      - mean_rounds
      - cut_short
      - seed
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        trials:
          description: 'The fights played: fewer than asked for if the work budget ran out.'
          type: integer
        chances:
          description: Who wins.
          $ref: '#/components/schemas/FightChances'
        down:
          description: Each orc's chance of ending at 0 HP, in order.
          type: array
          items:
            type: number
        mean_rounds:
          description: How long the fight lasts on average.
          type: number
        cut_short:
          description: Whether a trial was too long to play out, and so counts as undecided.
          type: boolean
        seed:
          description: The seed that gives this result again.
          type: string
    GruntFightOddsRequest:
      type: object
      description: Odds of a whole fight
      required:
      - orcs
      - foes
      properties:
        orcs:
          description: 'The orcs, each bare or as `{"orc": …, "at": …}`.'
          type: array
          items:
            anyOf:
            - anyOf:
              - $ref: '#/components/schemas/OrcInput'
              - $ref: '#/components/schemas/Orc'
                not: {}
            - $ref: '#/components/schemas/PlacedOrc'
          minItems: 1
          maxItems: 20
        foes:
          description: 'Up to 100 foes, each with `hp` or `hd`, and each bare or as `{"foe": …, "at": …}`.'
          type: array
          items:
            anyOf:
            - type: string
              enum:
              - peasant
              - hound
              - guard
              - archer
              - soldier
              - priest
              - knight
              - wizard
            - anyOf:
              - $ref: '#/components/schemas/FoesInput'
              - $ref: '#/components/schemas/Foe'
                not: {}
            - $ref: '#/components/schemas/PlacedFoe'
          minItems: 1
          maxItems: 100
        surprised:
          description: Whether the orcs are surprised, and so act second.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        start:
          description: 'Where orcs with no `at` form up. Default: `[0, 0]`.'
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 2
            maxItems: 2
          - type: 'null'
        distance:
          description: 'Feet from there to the foes with no `at`. Default: 30.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999
          - type: 'null'
        area:
          description: '`[left, top, right, bottom]`: the squares that it is fought on.'
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 4
            maxItems: 4
          - type: 'null'
        furniture:
          description: Squares that nobody forms up on. They hinder no move.
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: -9999
                maximum: 9999
              minItems: 2
              maxItems: 2
            maxItems: 200
          - type: 'null'
        morale:
          description: Whether foes may flee when their leader falls, and when over half are out.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        max_rounds:
          description: 'Rounds before it is called undecided. Default: 20.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100
          - type: 'null'
        trials:
          description: 'How many times to play it. Default: 1,000.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10000
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntFightReply:
      type: object
      description: How a fight went.
      required:
      - summary
      - winner
      - rounds
      - orcs
      - foes
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        winner:
          description: '`undecided` if the rounds ran out, or both sides fell.'
          type: string
          enum:
          - orcs
          - foes
          - undecided
        rounds:
          description: The log.
          type: array
          items:
            $ref: '#/components/schemas/FightRound'
        orcs:
          description: The changed orcs, ready for `/xp` and `/level-up`.
          type: array
          items:
            $ref: '#/components/schemas/Orc'
        foes:
          description: The changed foes, each listed separately.
          type: array
          items:
            $ref: '#/components/schemas/Foe'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
    GruntFightRequest:
      type: object
      description: Play a whole fight
      required:
      - orcs
      - foes
      properties:
        orcs:
          description: 'The orcs, each bare or as `{"orc": …, "at": …}`.'
          type: array
          items:
            anyOf:
            - anyOf:
              - $ref: '#/components/schemas/OrcInput'
              - $ref: '#/components/schemas/Orc'
                not: {}
            - $ref: '#/components/schemas/PlacedOrc'
          minItems: 1
          maxItems: 20
        foes:
          description: 'Up to 100 foes, each with `hp` or `hd`, and each bare or as `{"foe": …, "at": …}`.'
          type: array
          items:
            anyOf:
            - type: string
              enum:
              - peasant
              - hound
              - guard
              - archer
              - soldier
              - priest
              - knight
              - wizard
            - anyOf:
              - $ref: '#/components/schemas/FoesInput'
              - $ref: '#/components/schemas/Foe'
                not: {}
            - $ref: '#/components/schemas/PlacedFoe'
          minItems: 1
          maxItems: 100
        surprised:
          description: Whether the orcs are surprised, and so act second.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        start:
          description: 'Where orcs with no `at` form up. Default: `[0, 0]`.'
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 2
            maxItems: 2
          - type: 'null'
        distance:
          description: 'Feet from there to the foes with no `at`. Default: 30.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999
          - type: 'null'
        area:
          description: '`[left, top, right, bottom]`: the squares that it is fought on.'
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 4
            maxItems: 4
          - type: 'null'
        furniture:
          description: Squares that nobody forms up on. They hinder no move.
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: -9999
                maximum: 9999
              minItems: 2
              maxItems: 2
            maxItems: 200
          - type: 'null'
        morale:
          description: Whether foes may flee when their leader falls, and when over half are out.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        max_rounds:
          description: 'Rounds before it is called undecided. Default: 20.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntGearDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        staff_effect:
          description: Faces for `staff_effect`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntGearReply:
      type: object
      description: The orc after a change of gear.
      required:
      - summary
      - orc
      - dropped
      - taken
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        orc:
          description: The changed orc.
          $ref: '#/components/schemas/Orc'
        dropped:
          description: What it let go, replaced broken armor included. Each can go in another's `take`.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Weapon'
            - $ref: '#/components/schemas/Armor'
            - $ref: '#/components/schemas/Tool'
            - $ref: '#/components/schemas/Idol'
        taken:
          description: What it took.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Weapon'
            - $ref: '#/components/schemas/Armor'
            - $ref: '#/components/schemas/Tool'
            - $ref: '#/components/schemas/Idol'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    GruntGearRequest:
      type: object
      description: Change gear
      required:
      - orc
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        drop:
          description: Ids or names of things to drop.
          anyOf:
          - type: array
            items:
              type: string
              maxLength: 64
              minLength: 1
              pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
            maxItems: 50
          - type: 'null'
        take:
          description: 'Things to take: ids, whole items such as another orc `dropped`, or `{"weapon": …}` and the like.'
          anyOf:
          - type: array
            items:
              anyOf:
              - type: string
                enum:
                - sword
                - battleaxe
                - maul
                - dagger
                - orcbow
                - crooked_staff
                - war_flail
                - greataxe
                - javelin
                - crossbow
                - unarmed
                - improvised
                - light
                - heavy
                - shield
                - helmet
                - chain
                - net
                - shovel
                - bear_trap
                - dragons_dirt
                - caltrops
                - fire_pot
                - smoke_pot
                - grog
                - war_drum
                - dillo_jerky
                - shrunken_goblin_head
                - boar_heart
                - screaming_skull
                - leech_jar
                - troll_knuckle
                - hangmans_knot
                - crows_eye
                - thunder_egg
                - witchs_ember
              - $ref: '#/components/schemas/WeaponEntry'
              - $ref: '#/components/schemas/ArmorEntry'
              - $ref: '#/components/schemas/ToolEntry'
              - $ref: '#/components/schemas/IdolEntry'
              - type: string
                enum:
                - sword
                - battleaxe
                - maul
                - dagger
                - orcbow
                - crooked_staff
                - war_flail
                - greataxe
                - javelin
                - crossbow
                - unarmed
              - $ref: '#/components/schemas/WeaponChanges'
              - $ref: '#/components/schemas/HomebrewWeapon'
              - type: string
                enum:
                - improvised
                - light
                - heavy
                - shield
                - helmet
              - $ref: '#/components/schemas/ArmorChanges'
              - $ref: '#/components/schemas/HomebrewArmor'
              - type: string
                enum:
                - chain
                - net
                - shovel
                - bear_trap
                - dragons_dirt
                - caltrops
                - fire_pot
                - smoke_pot
                - grog
                - war_drum
              - $ref: '#/components/schemas/ToolChanges'
              - $ref: '#/components/schemas/HomebrewTool'
              - type: string
                enum:
                - dillo_jerky
                - shrunken_goblin_head
                - boar_heart
                - screaming_skull
                - leech_jar
                - troll_knuckle
                - hangmans_knot
                - crows_eye
                - thunder_egg
                - witchs_ember
              - $ref: '#/components/schemas/IdolChanges'
              - $ref: '#/components/schemas/HomebrewIdol'
            maxItems: 50
          - type: 'null'
        wield:
          description: The id or name of the weapon to hold.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/GruntGearDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntGroupAttackDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        attack:
          description: Faces for `attack`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        damage:
          description: Faces for `damage`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        cleave:
          description: Faces for `cleave`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntGroupAttackOddsReply:
      type: object
      description: The exact odds of an attack on a group.
      required:
      - summary
      - chances
      - damage
      - kills
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        chances:
          description: The chance of each outcome.
          $ref: '#/components/schemas/HitChances'
        damage:
          description: Damage of the main blow.
          $ref: '#/components/schemas/Distribution'
        kills:
          description: How many of the group die, an axe's extra die included.
          $ref: '#/components/schemas/Distribution'
    GruntGroupAttackOddsRequest:
      type: object
      description: Odds of an attack on a group
      required:
      - orc
      - group
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        weapon:
          description: 'The id or name of a weapon carried, or `unarmed`. Default: the one wielded.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        distance:
          description: 'Feet to the target, checked against the weapon''s range. Default: 0.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999
          - type: 'null'
        advantage:
          description: The roll keeps the better of 2d20.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        disadvantage:
          description: The roll keeps the worse of 2d20. With advantage, the two cancel.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        modifier:
          description: 'A flat bonus or penalty that the GM gives whoever rolls. A plus always helps. Default: 0.'
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        surname:
          description: 'The surname to take on a first natural 20. Default: made from what happened.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        group:
          description: Up to 10 lesser enemies, in the order that they die.
          type: array
          items:
            anyOf:
            - type: string
              enum:
              - peasant
              - hound
              - guard
              - archer
              - soldier
              - priest
              - knight
              - wizard
            - anyOf:
              - $ref: '#/components/schemas/FoesInput'
              - $ref: '#/components/schemas/Foe'
                not: {}
          minItems: 1
          maxItems: 10
        nearby:
          description: Others within 60 ft, nearest first. An axe that wipes out the group cleaves on into them.
          anyOf:
          - type: array
            items:
              anyOf:
              - anyOf:
                - $ref: '#/components/schemas/FellowInput'
                - $ref: '#/components/schemas/Fellow'
                  not: {}
              - type: string
                enum:
                - peasant
                - hound
                - guard
                - archer
                - soldier
                - priest
                - knight
                - wizard
              - anyOf:
                - $ref: '#/components/schemas/FoesInput'
                - $ref: '#/components/schemas/Foe'
                  not: {}
            maxItems: 50
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntGroupAttackReply:
      type: object
      description: How an attack on a group went.
      required:
      - summary
      - outcome
      - natural
      - total
      - needed
      - damage
      - kills
      - knockback
      - healed
      - surname_earned
      - hits
      - orc
      - group
      - slain
      - nearby
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        outcome:
          description: A `stray` misses the target and hits someone else.
          type: string
          enum:
          - hit
          - miss
          - stray
        natural:
          description: The d20 that counted.
          type: integer
        total:
          description: The d20 plus the orc's bonus, and any modifier.
          type: integer
        needed:
          description: The total needed to hit the target itself.
          type: integer
        damage:
          description: The damage of the main blow; 0 on a miss.
          type: integer
        kills:
          description: Enemies killed. An ally's death does not count.
          type: integer
        knockback:
          description: Feet that the blow pushes its victim, else 0.
          type: integer
        healed:
          description: HP that a talent restored to the orc, else 0.
          type: integer
        surname_earned:
          description: Whether this attack gave the orc its surname.
          type: boolean
        hits:
          description: Everyone struck, in order.
          type: array
          items:
            $ref: '#/components/schemas/Hit'
        orc:
          description: The changed orc.
          $ref: '#/components/schemas/Orc'
        group:
          description: The survivors.
          type: array
          items:
            $ref: '#/components/schemas/Foe'
        slain:
          description: Its dead, at 0 HP.
          type: array
          items:
            $ref: '#/components/schemas/Foe'
        nearby:
          description: Those Nearby, changed.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Foe'
            - $ref: '#/components/schemas/Fellow'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    GruntGroupAttackRequest:
      type: object
      description: Attack a group
      required:
      - orc
      - group
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        weapon:
          description: 'The id or name of a weapon carried, or `unarmed`. Default: the one wielded.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        distance:
          description: 'Feet to the target, checked against the weapon''s range. Default: 0.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999
          - type: 'null'
        advantage:
          description: The roll keeps the better of 2d20.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        disadvantage:
          description: The roll keeps the worse of 2d20. With advantage, the two cancel.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        modifier:
          description: 'A flat bonus or penalty that the GM gives whoever rolls. A plus always helps. Default: 0.'
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        surname:
          description: 'The surname to take on a first natural 20. Default: made from what happened.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        group:
          description: Up to 10 lesser enemies, in the order that they die.
          type: array
          items:
            anyOf:
            - type: string
              enum:
              - peasant
              - hound
              - guard
              - archer
              - soldier
              - priest
              - knight
              - wizard
            - anyOf:
              - $ref: '#/components/schemas/FoesInput'
              - $ref: '#/components/schemas/Foe'
                not: {}
          minItems: 1
          maxItems: 10
        nearby:
          description: Others within 60 ft, nearest first. An axe that wipes out the group cleaves on into them.
          anyOf:
          - type: array
            items:
              anyOf:
              - anyOf:
                - $ref: '#/components/schemas/FellowInput'
                - $ref: '#/components/schemas/Fellow'
                  not: {}
              - type: string
                enum:
                - peasant
                - hound
                - guard
                - archer
                - soldier
                - priest
                - knight
                - wizard
              - anyOf:
                - $ref: '#/components/schemas/FoesInput'
                - $ref: '#/components/schemas/Foe'
                  not: {}
            maxItems: 50
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/GruntGroupAttackDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntHandbookReply:
      type: object
      description: Grunt at a glance.
      required:
      - summary
      - rules
      - lists
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        rules:
          description: How to play, with any house rules that were sent.
          type: array
          items:
            $ref: '#/components/schemas/HandbookChapter'
        lists:
          description: Gear, magic, talents and foes.
          type: array
          items:
            $ref: '#/components/schemas/HandbookChapter'
    GruntIdolDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        idol:
          description: Faces for `idol`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntIdolOddsReply:
      type: object
      description: The exact odds of using an idol.
      required:
      - summary
      - chances
      - weirdness
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        chances:
          description: The chance that it works.
          $ref: '#/components/schemas/SuccessChances'
        weirdness:
          description: How weird it gets, working or not.
          $ref: '#/components/schemas/Distribution'
    GruntIdolOddsRequest:
      type: object
      description: Odds of using an idol
      required:
      - orc
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        idol:
          description: 'The id or name of an idol or staff held. Default: the first held, a staff last.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        count:
          description: 'How many d6s, up to Ego. Default: as many as are supplied, else Ego.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 30
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntIdolReply:
      type: object
      description: How the use of an idol went.
      required:
      - summary
      - success
      - weirdness
      - idol
      - orc
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        success:
          description: Whether its effect happens.
          type: boolean
        weirdness:
          description: 0 for no matching dice, 1 for doubles, 2 for triples, and so on.
          type: integer
        idol:
          description: The idol used, with its effect. It is not used up.
          $ref: '#/components/schemas/Idol'
        orc:
          description: The orc, unchanged.
          $ref: '#/components/schemas/Orc'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    GruntIdolRequest:
      type: object
      description: Use an idol
      required:
      - orc
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        idol:
          description: 'The id or name of an idol or staff held. Default: the first held, a staff last.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        count:
          description: 'How many d6s, up to Ego. Default: as many as are supplied, else Ego.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 30
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/GruntIdolDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntLevelUpDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        war_path:
          description: Faces for `war_path`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        name:
          description: Faces for `name`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        choices:
          description: Faces for `choices`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        tool:
          description: Faces for `tool`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        idol:
          description: Faces for `idol`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntLevelUpReply:
      type: object
      description: An orc one level higher.
      required:
      - summary
      - orc
      - gains
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        orc:
          description: The changed orc.
          $ref: '#/components/schemas/Orc'
        gains:
          description: What each of the three choices gave, beside the level's own 3 HP.
          type: array
          items:
            $ref: '#/components/schemas/Gain'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    GruntLevelUpRequest:
      type: object
      description: Level up
      required:
      - orc
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        name:
          description: 'The name that it takes. Default: the one it has, or else a rolled one.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        choices:
          description: 'Three choices, applied in order; repeats are allowed. Default: three legal ones, rolled.'
          anyOf:
          - type: array
            items:
              anyOf:
              - type: string
                enum:
                - hp
                - defense
                - strong
                - sharp
                - ego
                - brute
                - sneak
                - dark
              - $ref: '#/components/schemas/ToolEntry'
              - $ref: '#/components/schemas/IdolEntry'
              - $ref: '#/components/schemas/PathEntry'
            minItems: 3
            maxItems: 3
          - type: 'null'
        path:
          description: 'The War Path that rolled level-up choices use. `sneak` and `dark` are house tables. Default: `brute`.'
          anyOf:
          - type: string
            enum:
            - brute
            - sneak
            - dark
            - ''
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/GruntLevelUpDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntMoraleDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        morale:
          description: Faces for `morale`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntMoraleReply:
      type: object
      description: How a foe's morale save went.
      required:
      - summary
      - flees
      - total
      - target
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        flees:
          description: Whether it runs.
          type: boolean
        total:
          description: The 2d6, which must beat its morale.
          type: integer
        target:
          description: The foe, unchanged.
          $ref: '#/components/schemas/Foe'
        orc:
          description: The orc who forced the save, if one did.
          $ref: '#/components/schemas/Orc'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    GruntMoraleRequest:
      type: object
      description: Test a foe's morale
      required:
      - target
      properties:
        target:
          description: Whose nerve is tested. A house foe's id, or its stats.
          anyOf:
          - type: string
            enum:
            - peasant
            - hound
            - guard
            - archer
            - soldier
            - priest
            - knight
            - wizard
          - anyOf:
            - $ref: '#/components/schemas/FoeInput'
            - $ref: '#/components/schemas/Foe'
              not: {}
        orc:
          description: The orc who forces the test, if one does.
          anyOf:
          - anyOf:
            - $ref: '#/components/schemas/OrcInput'
            - $ref: '#/components/schemas/Orc'
              not: {}
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/GruntMoraleDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntOrcByPostRequest:
      type: object
      description: Roll an orc
      properties:
        name:
          description: Its name.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        strong:
          description: Its Strong bonus at level 0.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 99
          - type: 'null'
        sharp:
          description: Its Sharp bonus at level 0.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 99
          - type: 'null'
        ego:
          description: Its Ego bonus at level 0.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 99
          - type: 'null'
        body:
          description: From the Body table.
          anyOf:
          - type: string
            enum:
            - Mountainous
            - Chiseled from Granite
            - Short and Pudgy
            - Wider than you are Tall
            - Skin's falling off
            - Skin's too tight
            - ''
          - type: 'null'
        face:
          description: From the Face table.
          anyOf:
          - type: string
            enum:
            - Intimidating
            - Horrifying
            - Disgusting
            - Forgettable
            - Lopsided
            - Cartoonish
            - ''
          - type: 'null'
        tusks:
          description: From the Tusks table.
          anyOf:
          - type: string
            enum:
            - Like two daggers
            - Juts forward then up
            - Oversized
            - Undersized
            - Tattoo'd
            - Capped
            - ''
          - type: 'null'
        hair:
          description: From the Hair table.
          anyOf:
          - type: string
            enum:
            - Bald
            - Buzzed
            - Rows
            - Braids
            - Mohawk
            - Top Knot
            - ''
          - type: 'null'
        markings:
          description: From the Markings table.
          anyOf:
          - type: string
            enum:
            - None
            - Tribe Tattoos
            - Burns
            - Tribe Scarring
            - Branded
            - Pockmarked
            - ''
          - type: 'null'
        attitude:
          description: From the Attitude table.
          anyOf:
          - type: string
            enum:
            - Heated
            - Angry
            - Bloodthirsty
            - Irritable
            - Opportunistic
            - Bitter
            - ''
          - type: 'null'
        weapon:
          description: Its weapon.
          anyOf:
          - type: string
            enum:
            - sword
            - battleaxe
            - maul
            - dagger
            - orcbow
            - crooked_staff
            - war_flail
            - greataxe
            - javelin
            - crossbow
            - unarmed
            - ''
          - type: 'null'
        armor:
          description: Its armor.
          anyOf:
          - type: string
            enum:
            - improvised
            - light
            - heavy
            - shield
            - helmet
            - none
            - ''
          - type: 'null'
        misc:
          description: 'Its third piece of equipment: any weapon, tool or idol.'
          anyOf:
          - type: string
            enum:
            - sword
            - battleaxe
            - maul
            - dagger
            - orcbow
            - crooked_staff
            - war_flail
            - greataxe
            - javelin
            - crossbow
            - unarmed
            - chain
            - net
            - shovel
            - bear_trap
            - dragons_dirt
            - caltrops
            - fire_pot
            - smoke_pot
            - grog
            - war_drum
            - dillo_jerky
            - shrunken_goblin_head
            - boar_heart
            - screaming_skull
            - leech_jar
            - troll_knuckle
            - hangmans_knot
            - crows_eye
            - thunder_egg
            - witchs_ember
            - ''
          - type: 'null'
        staff_effect:
          description: What its Crooked Staff does, if it has one.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
        level:
          description: 'Makes a named veteran: the same orc after this many random level-ups. Default: 0.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 30
          - type: 'null'
        path:
          description: 'The War Path that rolled level-up choices use. `sneak` and `dark` are house tables. Default: `brute`.'
          anyOf:
          - type: string
            enum:
            - brute
            - sneak
            - dark
            - ''
          - type: 'null'
        xp:
          description: 'Its XP, so that a replacement can share the warband''s. Default: what `level` needs.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999999
          - type: 'null'
        ref:
          description: Your own reference, such as a token's id. It comes back untouched.
          anyOf:
          - type: string
            maxLength: 64
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/GruntOrcDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntOrcDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        strong:
          description: Faces for `strong`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        sharp:
          description: Faces for `sharp`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        ego:
          description: Faces for `ego`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        looks:
          description: Faces for `looks`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        gear:
          description: Faces for `gear`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        armor_choice:
          description: Faces for `armor_choice`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        weapon_choice:
          description: Faces for `weapon_choice`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        staff_effect:
          description: Faces for `staff_effect`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        war_path:
          description: Faces for `war_path`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        name:
          description: Faces for `name`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        choices:
          description: Faces for `choices`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        tool:
          description: Faces for `tool`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        idol:
          description: Faces for `idol`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntOrcReply:
      type: object
      description: A newly rolled orc.
      required:
      - summary
      - orc
      - choices
      - links
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        orc:
          description: The orc.
          $ref: '#/components/schemas/Orc'
        choices:
          description: What the dice chose that the player may choose instead.
          type: array
          items:
            $ref: '#/components/schemas/OpenChoice'
        links:
          description: Where to see it, and to get it again.
          $ref: '#/components/schemas/Links'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    GruntPortraitPngDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        strong:
          description: Faces for `strong`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        sharp:
          description: Faces for `sharp`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        ego:
          description: Faces for `ego`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        looks:
          description: Faces for `looks`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        gear:
          description: Faces for `gear`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        armor_choice:
          description: Faces for `armor_choice`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        weapon_choice:
          description: Faces for `weapon_choice`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        staff_effect:
          description: Faces for `staff_effect`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        war_path:
          description: Faces for `war_path`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        name:
          description: Faces for `name`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        choices:
          description: Faces for `choices`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        tool:
          description: Faces for `tool`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        idol:
          description: Faces for `idol`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntPortraitSvgDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        strong:
          description: Faces for `strong`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        sharp:
          description: Faces for `sharp`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        ego:
          description: Faces for `ego`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        looks:
          description: Faces for `looks`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        gear:
          description: Faces for `gear`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        armor_choice:
          description: Faces for `armor_choice`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        weapon_choice:
          description: Faces for `weapon_choice`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        staff_effect:
          description: Faces for `staff_effect`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        war_path:
          description: Faces for `war_path`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        name:
          description: Faces for `name`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        choices:
          description: Faces for `choices`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        tool:
          description: Faces for `tool`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        idol:
          description: Faces for `idol`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntRestDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        save:
          description: Faces for `save`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        heal:
          description: Faces for `heal`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntRestReply:
      type: object
      description: A warband in the morning.
      required:
      - summary
      - orcs
      - dead
      - nights
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        orcs:
          description: The living, healed, in order.
          type: array
          items:
            $ref: '#/components/schemas/Orc'
        dead:
          description: Those who were down and did not get up, with their gear.
          type: array
          items:
            $ref: '#/components/schemas/Orc'
        nights:
          description: One for each orc sent, in order.
          type: array
          items:
            $ref: '#/components/schemas/Night'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    GruntRestRequest:
      type: object
      description: Rest for a night
      required:
      - orcs
      properties:
        orcs:
          description: The warband.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OrcInput'
            - $ref: '#/components/schemas/Orc'
              not: {}
          minItems: 1
          maxItems: 100
        safe:
          description: Whether they rest in their own camp, where the living regain all their HP.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/GruntRestDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntRules:
      type: object
      description: House-rule options.
      properties:
        xp_curve:
          description: '`flat`: each level after the first costs 1000 XP. `rising`: the step from L to L + 1 costs 1000 ×
            L. Default: `flat`.'
          anyOf:
          - type: string
            enum:
            - flat
            - rising
            - ''
          - type: 'null'
        war_path_limit:
          description: 'One War Path roll `per_level`, or only `once` in a career. Default: `per_level`.'
          anyOf:
          - type: string
            enum:
            - per_level
            - once
            - ''
          - type: 'null'
        natural_20_hits:
          description: If true, a natural 20 is always a clean hit, for foes too.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        group_hd:
          description: 'Whether a group adds its `mean` or its `total` HD to its mean Defense. Default: `mean`.'
          anyOf:
          - type: string
            enum:
            - mean
            - total
            - ''
          - type: 'null'
      additionalProperties: false
    GruntSaveDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        save:
          description: Faces for `save`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    GruntSaveOddsReply:
      type: object
      description: The exact odds of a save.
      required:
      - summary
      - chances
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        chances:
          description: The chance of saving.
          $ref: '#/components/schemas/SuccessChances'
    GruntSaveOddsRequest:
      type: object
      description: Odds of a save
      required:
      - orc
      - ability
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        ability:
          description: 'The ability tested: `strong`, `sharp` or `ego`.'
          type: string
          enum:
          - strong
          - sharp
          - ego
        task:
          description: What the orc is trying to do. Some talents depend on it.
          anyOf:
          - type: string
            enum:
            - lift
            - bend
            - break
            - sneak
            - skill
            - talk
            - magic
            - ''
          - type: 'null'
        advantage:
          description: The roll keeps the better of 2d20.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        disadvantage:
          description: The roll keeps the worse of 2d20. With advantage, the two cancel.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        modifier:
          description: 'A flat bonus or penalty that the GM gives whoever rolls. A plus always helps. Default: 0.'
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntSaveReply:
      type: object
      description: How a save went.
      required:
      - summary
      - success
      - natural
      - under
      - ability
      - orc
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        success:
          description: Whether the orc saved.
          type: boolean
        natural:
          description: The d20 that counted.
          type: integer
        under:
          description: 'What it had to be under: the Ability Defense, plus any modifier.'
          type: integer
        ability:
          description: The ability tested.
          type: string
          enum:
          - strong
          - sharp
          - ego
        orc:
          description: The orc, unchanged.
          $ref: '#/components/schemas/Orc'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    GruntSaveRequest:
      type: object
      description: Make a save
      required:
      - orc
      - ability
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        ability:
          description: 'The ability tested: `strong`, `sharp` or `ego`.'
          type: string
          enum:
          - strong
          - sharp
          - ego
        task:
          description: What the orc is trying to do. Some talents depend on it.
          anyOf:
          - type: string
            enum:
            - lift
            - bend
            - break
            - sneak
            - skill
            - talk
            - magic
            - ''
          - type: 'null'
        advantage:
          description: The roll keeps the better of 2d20.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        disadvantage:
          description: The roll keeps the worse of 2d20. With advantage, the two cancel.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        modifier:
          description: 'A flat bonus or penalty that the GM gives whoever rolls. A plus always helps. Default: 0.'
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/GruntSaveDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntSheetReply:
      type: object
      description: An orc, checked and filled in.
      required:
      - summary
      - orc
      - links
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        orc:
          description: The whole orc.
          $ref: '#/components/schemas/Orc'
        links:
          description: Where to see it.
          $ref: '#/components/schemas/SheetLinks'
    GruntSheetRequest:
      type: object
      description: Check and fill in an orc
      required:
      - orc
      properties:
        orc:
          description: 'An orc: one that we returned, or as little as `{"strong": 3}`.'
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntTableReply:
      type: object
      description: A table or catalogue, as the rules use it.
      required:
      - summary
      - id
      - name
      - source
      - rows
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        id:
          description: The table's id.
          type: string
        name:
          description: Its heading.
          type: string
        source:
          description: The game that prints it, or `house` if we wrote it.
          type: string
          enum:
          - grunt
          - olog
          - house
          - custom
        rows:
          description: Its entries. Each has a `name` and a `source`, and the `faces` that give it if the table is rolled.
          type: array
          items:
            type: object
            additionalProperties: true
        die:
          description: What is rolled on it; absent for a catalogue.
          type: string
    GruntTablesReply:
      type: object
      description: A game's tables.
      required:
      - summary
      - tables
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        tables:
          description: Every table and catalogue.
          type: array
          items:
            $ref: '#/components/schemas/Table'
    GruntTowngeonReply:
      type: object
      description: A Towngeon.
      required:
      - summary
      - towngeon
      - links
      - seed
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        towngeon:
          description: The place, and its key.
          $ref: '#/components/schemas/Towngeon'
        links:
          description: Its maps and its page.
          $ref: '#/components/schemas/TowngeonLinks'
        seed:
          description: The seed that gives this result again.
          type: string
    GruntTunedTowngeonReply:
      type: object
      description: A Towngeon.
      required:
      - summary
      - towngeon
      - links
      - seed
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        towngeon:
          description: The place, and its key.
          $ref: '#/components/schemas/Towngeon'
        links:
          description: Its maps and its page.
          $ref: '#/components/schemas/TowngeonLinks'
        seed:
          description: The seed that gives this result again.
          type: string
    GruntTunedTowngeonRequest:
      type: object
      description: Roll a Towngeon for your orcs
      properties:
        kind:
          description: 'What sort of place it is. Default: rolled from the seed.'
          anyOf:
          - type: string
            enum:
            - village
            - settlement
            - castle
            - wizard_tower
            - ''
          - type: 'null'
        difficulty:
          description: 'The chance to aim for: 85% or more, 60 to 80%, or 25 to 50%. Default: `fair`.'
          anyOf:
          - type: string
            enum:
            - easy
            - fair
            - deadly
            - ''
          - type: 'null'
        count:
          description: 'How many orcs are raiding. Default: 4.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 12
          - type: 'null'
        level:
          description: 'Their level. Default: 0.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 30
          - type: 'null'
        threat:
          description: 'The garrison''s strength, in place of `difficulty`. Start from a reply''s: 25 more is clearly harder.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1400
          - type: 'null'
        trials:
          description: 'The most raids to play in tuning, and again for `odds`, if the work budget allows. Fewer is quicker.
            Default: 400.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 400
          - type: 'null'
        orcs:
          description: The raiders as they are now, wounds and all, in place of `count` and `level`.
          anyOf:
          - type: array
            items:
              anyOf:
              - $ref: '#/components/schemas/OrcInput'
              - $ref: '#/components/schemas/Orc'
                not: {}
            minItems: 1
            maxItems: 12
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntWarbandByPostRequest:
      type: object
      description: Roll a warband
      properties:
        count:
          description: 'How many orcs. A larger count only adds members. Default: 5.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000
          - type: 'null'
        name:
          description: Its name.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        strong:
          description: Its Strong bonus at level 0.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 99
          - type: 'null'
        sharp:
          description: Its Sharp bonus at level 0.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 99
          - type: 'null'
        ego:
          description: Its Ego bonus at level 0.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 99
          - type: 'null'
        body:
          description: From the Body table.
          anyOf:
          - type: string
            enum:
            - Mountainous
            - Chiseled from Granite
            - Short and Pudgy
            - Wider than you are Tall
            - Skin's falling off
            - Skin's too tight
            - ''
          - type: 'null'
        face:
          description: From the Face table.
          anyOf:
          - type: string
            enum:
            - Intimidating
            - Horrifying
            - Disgusting
            - Forgettable
            - Lopsided
            - Cartoonish
            - ''
          - type: 'null'
        tusks:
          description: From the Tusks table.
          anyOf:
          - type: string
            enum:
            - Like two daggers
            - Juts forward then up
            - Oversized
            - Undersized
            - Tattoo'd
            - Capped
            - ''
          - type: 'null'
        hair:
          description: From the Hair table.
          anyOf:
          - type: string
            enum:
            - Bald
            - Buzzed
            - Rows
            - Braids
            - Mohawk
            - Top Knot
            - ''
          - type: 'null'
        markings:
          description: From the Markings table.
          anyOf:
          - type: string
            enum:
            - None
            - Tribe Tattoos
            - Burns
            - Tribe Scarring
            - Branded
            - Pockmarked
            - ''
          - type: 'null'
        attitude:
          description: From the Attitude table.
          anyOf:
          - type: string
            enum:
            - Heated
            - Angry
            - Bloodthirsty
            - Irritable
            - Opportunistic
            - Bitter
            - ''
          - type: 'null'
        weapon:
          description: Its weapon.
          anyOf:
          - type: string
            enum:
            - sword
            - battleaxe
            - maul
            - dagger
            - orcbow
            - crooked_staff
            - war_flail
            - greataxe
            - javelin
            - crossbow
            - unarmed
            - ''
          - type: 'null'
        armor:
          description: Its armor.
          anyOf:
          - type: string
            enum:
            - improvised
            - light
            - heavy
            - shield
            - helmet
            - none
            - ''
          - type: 'null'
        misc:
          description: 'Its third piece of equipment: any weapon, tool or idol.'
          anyOf:
          - type: string
            enum:
            - sword
            - battleaxe
            - maul
            - dagger
            - orcbow
            - crooked_staff
            - war_flail
            - greataxe
            - javelin
            - crossbow
            - unarmed
            - chain
            - net
            - shovel
            - bear_trap
            - dragons_dirt
            - caltrops
            - fire_pot
            - smoke_pot
            - grog
            - war_drum
            - dillo_jerky
            - shrunken_goblin_head
            - boar_heart
            - screaming_skull
            - leech_jar
            - troll_knuckle
            - hangmans_knot
            - crows_eye
            - thunder_egg
            - witchs_ember
            - ''
          - type: 'null'
        staff_effect:
          description: What its Crooked Staff does, if it has one.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
        level:
          description: 'Makes a named veteran: the same orc after this many random level-ups. Default: 0.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 30
          - type: 'null'
        path:
          description: 'The War Path that rolled level-up choices use. `sneak` and `dark` are house tables. Default: `brute`.'
          anyOf:
          - type: string
            enum:
            - brute
            - sneak
            - dark
            - ''
          - type: 'null'
        xp:
          description: 'Its XP, so that a replacement can share the warband''s. Default: what `level` needs.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999999
          - type: 'null'
        ref:
          description: Your own reference, such as a token's id. It comes back untouched.
          anyOf:
          - type: string
            maxLength: 64
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    GruntWarbandReply:
      type: object
      description: A newly rolled warband.
      required:
      - summary
      - members
      - seed
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        members:
          description: Its orcs.
          type: array
          items:
            $ref: '#/components/schemas/Member'
        seed:
          description: The seed that gives this result again.
          type: string
    GruntXpReply:
      type: object
      description: A warband after an award of XP.
      required:
      - summary
      - orcs
      - gained
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        orcs:
          description: The changed orcs, in order.
          type: array
          items:
            $ref: '#/components/schemas/Orc'
        gained:
          description: The XP that each was awarded.
          type: integer
    GruntXpRequest:
      type: object
      description: Award XP
      required:
      - orcs
      - deeds
      properties:
        orcs:
          description: The warband.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/OrcInput'
            - $ref: '#/components/schemas/Orc'
              not: {}
          minItems: 1
          maxItems: 100
        deeds:
          description: 'What it did: each a risk, a kind of place razed, or a number of XP.'
          type: array
          items:
            anyOf:
            - type: string
              enum:
              - low
              - moderate
              - high
              - village
              - settlement
              - castle
              - wizard_tower
            - type: integer
              minimum: 0
              maximum: 9999999
          maxItems: 100
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/GruntRules'
          - type: 'null'
      additionalProperties: false
    HandbookChapter:
      type: object
      description: Entries under a heading.
      required:
      - id
      - title
      - source
      - entries
      properties:
        id:
          description: The chapter's id, which is also its anchor in the HTML.
          type: string
        title:
          description: Its heading.
          type: string
        source:
          description: '`grunt` if the game prints it, or `house` if we wrote it.'
          type: string
          enum:
          - grunt
          - olog
          - house
          - custom
        entries:
          description: In order.
          type: array
          items:
            $ref: '#/components/schemas/HandbookEntry'
        note:
          description: What holds for all of them.
          type: string
        columns:
          description: What the entries' `stats` are.
          type: array
          items:
            type: string
        die:
          description: What is rolled to pick an entry, counting from 1.
          type: string
    HandbookEntry:
      type: object
      description: A rule, an item, a talent or a foe.
      required:
      - name
      - text
      properties:
        name:
          description: What it is called.
          type: string
        text:
          description: What it is or does, in our words.
          type: string
        ours:
          description: What we add to it, where the game is silent or unclear.
          type: string
        stats:
          description: One value for each of its chapter's `columns`.
          type: array
          items:
            type: string
        source:
          description: Given where it differs from its chapter's.
          type: string
          enum:
          - grunt
          - olog
          - house
          - custom
        id:
          description: Its id in the other calls, if it has one.
          type: string
    Hazard:
      type: object
      description: A set trap or a fire.
      required:
      - kind
      - name
      - at
      - amount
      properties:
        kind:
          description: A trap springs once. A fire burns whoever walks in or stays.
          type: string
          enum:
          - trap
          - fire
        name:
          description: What to call it.
          type: string
        at:
          description: The square at its middle.
          type: array
          items:
            type: integer
        radius:
          description: It also covers the squares within this many feet.
          type: integer
        amount:
          description: Its damage.
          type: string
        condition:
          description: What a trap leaves its victim with.
          type: string
          enum:
          - held
          - blinded
          - hardened
          - frenzied
          - shrouded
        rounds:
          description: How long that lasts, or how long a fire still burns.
          type: integer
        by:
          description: The id of whoever made it, whose side steps over a trap.
          type: string
        squares:
          description: Every square that it covers.
          type: array
          items:
            type: array
            items:
              type: integer
    HazardInput:
      type: object
      description: A set trap or a fire.
      required:
      - kind
      - name
      - at
      - amount
      properties:
        kind:
          description: A trap springs once. A fire burns whoever walks in or stays.
          type: string
          enum:
          - trap
          - fire
        name:
          description: What to call it.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        at:
          description: The square at its middle.
          type: array
          items:
            type: integer
            minimum: -9999
            maximum: 9999
          minItems: 2
          maxItems: 2
        radius:
          description: 'It also covers the squares within this many feet. Default: 0.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 10
          - type: 'null'
        amount:
          description: Its damage.
          anyOf:
          - type: string
            pattern: ^[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:(?:[-+\u2010-\u2014\u2212]?[0-9]{1,3}[ \t\u00a0\u2000-\u200a\u202f\u3000]*\+[
              \t\u00a0\u2000-\u200a\u202f\u3000]*)?(?:(?:(?:[1-9]|1[0-9]|20)[ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9]|1[0-9]|20)|(?:[1-4][ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9][0-9]?|100|%))(?:[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[-+\u2010-\u2014\u2212][
              \t\u00a0\u2000-\u200a\u202f\u3000]*){1,2}[0-9]{1,3}){0,3}|[0-9]{1,3})[ \t\u00a0\u2000-\u200a\u202f\u3000]*$
          - type: integer
            minimum: 0
            maximum: 999
        condition:
          description: What a trap leaves its victim with.
          anyOf:
          - type: string
            enum:
            - held
            - blinded
            - hardened
            - frenzied
            - shrouded
            - ''
          - type: 'null'
        rounds:
          description: How long that lasts, or how long a fire still burns.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100
          - type: 'null'
        by:
          description: The id of whoever made it, whose side steps over a trap.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        squares:
          description: Every square that it covers. Worked out afresh, whatever is sent.
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: -9999
                maximum: 9999
              minItems: 2
              maxItems: 2
            maxItems: 50
          - type: 'null'
      additionalProperties: false
    HealthReply:
      type: object
      description: A sign of life.
      required:
      - summary
      - status
      - version
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        status:
          description: Always `ok`.
          type: string
          enum:
          - ok
        version:
          description: The version of the service.
          type: string
    Hit:
      type: object
      description: One victim of an attack.
      required:
      - list
      - index
      - cause
      - damage
      - killed
      properties:
        list:
          description: The field of the request that it was in.
          type: string
          enum:
          - target
          - close
          - nearby
          - group
        index:
          description: Its place there, from 0, after `count` is spelled out.
          type: integer
        ref:
          description: Its `ref`, if it has one.
          type: string
        cause:
          description: What struck it.
          type: string
          enum:
          - attack
          - stray
          - cleave
        damage:
          description: The damage dealt, before a fellow orc's armor.
          type: integer
        killed:
          description: Whether it was brought to 0 HP.
          type: boolean
        taken:
          description: 'For a fellow orc: the damage after armor.'
          type: integer
        wear:
          description: 'For a fellow orc: the armor that wore, if any did.'
          $ref: '#/components/schemas/Wear'
        cheated_death:
          description: 'For a fellow orc: whether a save left it at 1 HP.'
          type: boolean
    HitChances:
      type: object
      description: The chances of an attack on a group.
      required:
      - hit
      - miss
      properties:
        hit:
          description: That it hits, criticals included.
          $ref: '#/components/schemas/Chance'
        miss:
          description: That it hits nobody.
          $ref: '#/components/schemas/Chance'
    HomebrewArmor:
      type: object
      description: Armor of your own. It inherits nothing from the catalogue, whatever its name.
      required:
      - name
      - reduction
      properties:
        id:
          description: 'Its id. Default: made from its name.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        name:
          description: Homebrew needs a name and its own stats; for a catalogue entry, send its id.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        slot:
          description: 'Where it is worn. A `shield` takes a hand; a `helmet` hinders Sharp. Default: `set`.'
          anyOf:
          - type: string
            enum:
            - set
            - shield
            - helmet
            - ''
          - type: 'null'
        reduction:
          description: Damage that it stops. For catalogue armor, send its id.
          type: integer
          minimum: 0
          maximum: 99
        quality:
          description: 'Wear that it can still take. At 0 it is broken. Default: 1.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
        heavy:
          description: Whether it halves movement.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did. Worked out afresh, whatever
            is sent.'
          anyOf:
          - type: string
            enum:
            - custom
            - ''
          - type: 'null'
        description:
          description: What it is or does, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    HomebrewIdol:
      type: object
      description: Idol of your own. It inherits nothing from the catalogue, whatever its name.
      required:
      - name
      properties:
        id:
          description: 'Its id. Default: made from its name.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        name:
          description: Homebrew needs a name and its own stats; for a catalogue entry, send its id.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        effect:
          description: What happens when it works.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
        effects:
          description: What it does in an encounter. Absent, it is as the `gear_effects` table says.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/GearEffectInput'
            maxItems: 2
          - type: 'null'
        kind:
          description: Set on homebrew that `/gear` lists as dropped, so that it can be taken. Worked out afresh, whatever
            is sent.
          anyOf:
          - type: string
            enum:
            - idol
            - ''
          - type: 'null'
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did. Worked out afresh, whatever
            is sent.'
          anyOf:
          - type: string
            enum:
            - custom
            - ''
          - type: 'null'
        description:
          description: What it is or does, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    HomebrewPath:
      type: object
      description: A War Path of your own.
      required:
      - name
      - talents
      properties:
        name:
          description: Its name.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        talents:
          description: 'Its table: one talent for each face of the die.'
          type: array
          items:
            anyOf:
            - type: string
              enum:
              - breaker
              - terror
              - exploding_damage
              - arsenal
              - retaliation
              - unkillable
              - knockback
              - reroll_ones
              - soft_step
              - deadeye
              - clean_shot
              - dirty_tricks
              - slippery
              - low_blow
              - wolf_stride
              - trapwise
              - black_tongue
              - zealot
              - dark_favor
              - steady_rite
              - hexed_blade
              - grave_hide
              - blood_feast
              - corpse_whisper
            - $ref: '#/components/schemas/TalentChanges'
            - $ref: '#/components/schemas/HomebrewTalent'
          minItems: 1
          maxItems: 50
      additionalProperties: false
    HomebrewTalent:
      type: object
      description: Talent of your own. It inherits nothing from the catalogue, whatever its name.
      required:
      - name
      properties:
        id:
          description: 'Its id. Default: made from its name.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        name:
          description: Homebrew needs a name and its own stats; for a catalogue entry, send its id.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        path:
          description: The War Path that it comes from.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        effects:
          description: What the engine enforces. With none, it is left to the GM.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/EffectInput'
            maxItems: 4
          - type: 'null'
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did. Worked out afresh, whatever
            is sent.'
          anyOf:
          - type: string
            enum:
            - custom
            - ''
          - type: 'null'
        description:
          description: What it is or does, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    HomebrewTool:
      type: object
      description: Tool of your own. It inherits nothing from the catalogue, whatever its name.
      required:
      - name
      properties:
        id:
          description: 'Its id. Default: made from its name.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        name:
          description: Homebrew needs a name and its own stats; for a catalogue entry, send its id.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        effects:
          description: What it does in an encounter. Absent, it is as the `gear_effects` table says.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/GearEffectInput'
            maxItems: 2
          - type: 'null'
        kind:
          description: Set on homebrew that `/gear` lists as dropped, so that it can be taken. Worked out afresh, whatever
            is sent.
          anyOf:
          - type: string
            enum:
            - tool
            - ''
          - type: 'null'
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did. Worked out afresh, whatever
            is sent.'
          anyOf:
          - type: string
            enum:
            - custom
            - ''
          - type: 'null'
        description:
          description: What it is or does, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    HomebrewWeapon:
      type: object
      description: Weapon of your own. It inherits nothing from the catalogue, whatever its name.
      required:
      - name
      - damage
      properties:
        id:
          description: 'Its id. Default: made from its name.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        name:
          description: Homebrew needs a name and its own stats; for a catalogue entry, send its id.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        damage:
          description: Its damage, such as `1d8+1`. For a catalogue weapon, send its id.
          anyOf:
          - type: string
            pattern: ^[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:(?:[-+\u2010-\u2014\u2212]?[0-9]{1,3}[ \t\u00a0\u2000-\u200a\u202f\u3000]*\+[
              \t\u00a0\u2000-\u200a\u202f\u3000]*)?(?:(?:(?:[1-9]|1[0-9]|20)[ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9]|1[0-9]|20)|(?:[1-4][ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9][0-9]?|100|%))(?:[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[-+\u2010-\u2014\u2212][
              \t\u00a0\u2000-\u200a\u202f\u3000]*){1,2}[0-9]{1,3}){0,3}|[0-9]{1,3})[ \t\u00a0\u2000-\u200a\u202f\u3000]*$
          - type: integer
            minimum: 0
            maximum: 999
        hands:
          description: '1 or 2. A shield gives nothing while two are in use. Default: 1.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2
          - type: 'null'
        range:
          description: 'Its reach in feet. Over 5 is ranged. Default: 5.'
          anyOf:
          - type: integer
            minimum: 5
            maximum: 9999
          - type: 'null'
        cleave:
          description: Whether a kill carries one damage die on to the next enemy.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        idol:
          description: Whether it also counts as an idol, as the Crooked Staff does.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        effect:
          description: What it does when used as an idol.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did. Worked out afresh, whatever
            is sent.'
          anyOf:
          - type: string
            enum:
            - custom
            - ''
          - type: 'null'
        description:
          description: What it is or does, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    Idol:
      type: object
      description: An idol.
      required:
      - id
      - name
      - source
      properties:
        id:
          description: Its id. Where two share one, it means the first.
          type: string
        name:
          description: Its display name.
          type: string
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did.'
          type: string
          enum:
          - grunt
          - olog
          - house
          - custom
        effect:
          description: What happens when it works.
          type: string
        description:
          description: What it is or does, in words.
          type: string
        kind:
          description: Set on homebrew that `/gear` lists as dropped, so that it can be taken.
          type: string
          enum:
          - idol
        effects:
          description: What it does in an encounter. Absent, it is as the `gear_effects` table says.
          type: array
          items:
            $ref: '#/components/schemas/GearEffect'
    IdolChanges:
      type: object
      description: Idol from the catalogue, with any changes. Its `source` stays that of the entry.
      required:
      - id
      properties:
        id:
          description: Its id in the catalogue.
          type: string
          enum:
          - dillo_jerky
          - shrunken_goblin_head
          - boar_heart
          - screaming_skull
          - leech_jar
          - troll_knuckle
          - hangmans_knot
          - crows_eye
          - thunder_egg
          - witchs_ember
        name:
          description: Its display name.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        effect:
          description: What happens when it works.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
        effects:
          description: What it does in an encounter. Absent, it is as the `gear_effects` table says.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/GearEffectInput'
            maxItems: 2
          - type: 'null'
        kind:
          description: Set on homebrew that `/gear` lists as dropped, so that it can be taken. Worked out afresh, whatever
            is sent.
          anyOf:
          - type: string
            enum:
            - idol
            - ''
          - type: 'null'
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did. Worked out afresh, whatever
            is sent.'
          anyOf:
          - type: string
            enum:
            - grunt
            - house
            - ''
          - type: 'null'
        description:
          description: What it is or does, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    IdolEntry:
      type: object
      description: 'The idol: an id, an id with changes, or homebrew.'
      required:
      - idol
      properties:
        idol:
          description: 'The idol: an id, an id with changes, or homebrew.'
          anyOf:
          - type: string
            enum:
            - dillo_jerky
            - shrunken_goblin_head
            - boar_heart
            - screaming_skull
            - leech_jar
            - troll_knuckle
            - hangmans_knot
            - crows_eye
            - thunder_egg
            - witchs_ember
          - $ref: '#/components/schemas/IdolChanges'
          - $ref: '#/components/schemas/HomebrewIdol'
      additionalProperties: false
    Joining:
      type: object
      description: An action for `/encounter/act`.
      required:
      - do
      - foes
      properties:
        do:
          description: Always `join`.
          type: string
          enum:
          - join
        foes:
          description: Who arrives.
          type: array
          items:
            $ref: '#/components/schemas/PostedFoe'
    KeyedPlace:
      type: object
      description: A place on the map. Its `id`, `number`, `name`, `area` and `exits` depend only on the seed and the kind.
      required:
      - id
      - number
      - name
      - area
      - read_aloud
      - notes
      - exits
      - directions
      - challenge
      - loot
      properties:
        id:
          description: Its type, such as `mill`. No town has two of a type.
          type: string
        number:
          description: Its number on the GM's map. The text gives it in brackets.
          type: integer
        name:
          description: What the locals call it.
          type: string
        area:
          description: Its squares, as `[left, top, right, bottom]`, edges included.
          type: array
          items:
            type: integer
        read_aloud:
          description: For the players. It holds no secret, and leaves the defenders to `defenders`.
          type: string
        notes:
          description: 'For the GM: a paragraph to a line.'
          type: string
        exits:
          description: The ids of the places that it leads to, secret ways aside.
          type: array
          items:
            type: string
        directions:
          description: Those exits in words, by the places' numbers.
          type: string
        challenge:
          description: Something to break, burn or sneak past.
          $ref: '#/components/schemas/Challenge'
        loot:
          description: What can be carried off.
          type: array
          items:
            $ref: '#/components/schemas/Loot'
        defenders:
          description: Who defends it, in words that can be read aloud.
          type: string
        orders:
          description: 'What they have been told to do. The GM''s to play: `auto` does not.'
          type: string
        encounter:
          description: The fight, if it is defended.
          $ref: '#/components/schemas/ReadyEncounter'
    Leader:
      type: object
      description: Who is in charge. The stats are those of the first foe of that place's `encounter`.
      required:
      - name
      - place
      - looks
      - want
      - tactic
      - price
      properties:
        name:
          description: With a title.
          type: string
        place:
          description: The id of the place.
          type: string
        looks:
          description: How to play the leader.
          type: string
        want:
          description: What the leader wants.
          type: string
        tactic:
          description: 'How the leader fights. The GM''s to play: `auto` does not.'
          type: string
        price:
          description: The price of surrender.
          type: string
    Links:
      type: object
      description: Where to see this orc, and to get it again.
      required:
      - portrait
      - self
      properties:
        portrait:
          description: Its portrait as SVG. Change `.svg` to `.png` for a PNG.
          type: string
        self:
          description: A GET that rebuilds this very orc.
          type: string
    Looks:
      type: object
      description: An entry from each appearance table.
      properties:
        body:
          description: From the Body table.
          type: string
        face:
          description: From the Face table.
          type: string
        tusks:
          description: From the Tusks table.
          type: string
        hair:
          description: From the Hair table.
          type: string
        markings:
          description: From the Markings table.
          type: string
        attitude:
          description: From the Attitude table.
          type: string
    LooksInput:
      type: object
      description: Any of the six looks.
      properties:
        body:
          description: From the Body table.
          anyOf:
          - type: string
            enum:
            - Mountainous
            - Chiseled from Granite
            - Short and Pudgy
            - Wider than you are Tall
            - Skin's falling off
            - Skin's too tight
            - ''
          - type: 'null'
        face:
          description: From the Face table.
          anyOf:
          - type: string
            enum:
            - Intimidating
            - Horrifying
            - Disgusting
            - Forgettable
            - Lopsided
            - Cartoonish
            - ''
          - type: 'null'
        tusks:
          description: From the Tusks table.
          anyOf:
          - type: string
            enum:
            - Like two daggers
            - Juts forward then up
            - Oversized
            - Undersized
            - Tattoo'd
            - Capped
            - ''
          - type: 'null'
        hair:
          description: From the Hair table.
          anyOf:
          - type: string
            enum:
            - Bald
            - Buzzed
            - Rows
            - Braids
            - Mohawk
            - Top Knot
            - ''
          - type: 'null'
        markings:
          description: From the Markings table.
          anyOf:
          - type: string
            enum:
            - None
            - Tribe Tattoos
            - Burns
            - Tribe Scarring
            - Branded
            - Pockmarked
            - ''
          - type: 'null'
        attitude:
          description: From the Attitude table.
          anyOf:
          - type: string
            enum:
            - Heated
            - Angry
            - Bloodthirsty
            - Irritable
            - Opportunistic
            - Bitter
            - ''
          - type: 'null'
      additionalProperties: false
    Loot:
      type: object
      description: Something to carry off.
      required:
      - name
      - xp
      properties:
        name:
          description: What it is.
          type: string
        xp:
          description: Its worth, for `/xp`. Gear is its own reward, and gives 0.
          type: integer
        take:
          description: 'For gear: its id, to put in `/gear`''s `take`.'
          type: string
        does:
          description: 'For gear: its numbers, in words.'
          type: string
        where:
          description: Where it lies, if that matters.
          type: string
    Member:
      type: object
      description: One orc of a warband.
      required:
      - orc
      - seed
      - summary
      - choices
      - links
      properties:
        orc:
          description: The orc.
          $ref: '#/components/schemas/Orc'
        seed:
          description: The seed that rebuilds it through `/orc`, with the same pins.
          type: string
        summary:
          description: The orc in a sentence or two.
          type: string
        choices:
          description: What its player may choose, through `/orc` with its seed.
          type: array
          items:
            $ref: '#/components/schemas/OpenChoice'
        links:
          description: Where to see it, and to get it again.
          $ref: '#/components/schemas/Links'
    Night:
      type: object
      description: How one orc's night went.
      required:
      - outcome
      - healed
      properties:
        outcome:
          description: Only an orc who was down gets up or dies.
          type: string
          enum:
          - rested
          - got_up
          - died
        healed:
          description: The HP that it regained.
          type: integer
    OlogCheckDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        check:
          description: Faces for `check`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    OlogCheckOddsReply:
      type: object
      description: The exact odds of a virtue check.
      required:
      - summary
      - chances
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        chances:
          description: The chance of passing.
          $ref: '#/components/schemas/SuccessChances'
    OlogCheckOddsRequest:
      type: object
      description: Odds of a virtue check
      required:
      - orc
      properties:
        orc:
          description: An orc, such as one that `/orc` gave.
          anyOf:
          - $ref: '#/components/schemas/OlogOrcInput'
          - $ref: '#/components/schemas/OlogOrc'
            not: {}
        virtues:
          description: The virtues that apply. The best that the orc holds is used.
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - ACU
              - DIL
              - FOR
              - GRA
              - MIG
              - PAS
              - PRE
              - RES
              - SAG
              - WIT
            maxItems: 50
          - type: 'null'
        modifier:
          description: 'A flat bonus or penalty from the GM, added to the target. A plus helps. Default: 0.'
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/OlogRules'
          - type: 'null'
      additionalProperties: false
    OlogCheckReply:
      type: object
      description: How a virtue check went.
      required:
      - summary
      - success
      - natural
      - target
      - modifier
      - orc
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        success:
          description: Whether it passed.
          type: boolean
        natural:
          description: The d20.
          type: integer
        target:
          description: The virtue value, or 10 with no virtue, plus the request's `modifier`.
          type: integer
        modifier:
          description: The modifier of the virtue that applied, else 0.
          type: integer
        virtue:
          description: The id of the virtue that applied, if any did.
          type: string
        orc:
          description: The orc, unchanged.
          $ref: '#/components/schemas/OlogOrc'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    OlogCheckRequest:
      type: object
      description: Make a virtue check
      required:
      - orc
      properties:
        orc:
          description: An orc, such as one that `/orc` gave.
          anyOf:
          - $ref: '#/components/schemas/OlogOrcInput'
          - $ref: '#/components/schemas/OlogOrc'
            not: {}
        virtues:
          description: The virtues that apply. The best that the orc holds is used.
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - ACU
              - DIL
              - FOR
              - GRA
              - MIG
              - PAS
              - PRE
              - RES
              - SAG
              - WIT
            maxItems: 50
          - type: 'null'
        modifier:
          description: 'A flat bonus or penalty from the GM, added to the target. A plus helps. Default: 0.'
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/OlogCheckDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/OlogRules'
          - type: 'null'
      additionalProperties: false
    OlogDeriveReply:
      type: object
      description: An orc's derived stats.
      required:
      - summary
      - stats
      - orc
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        stats:
          description: Each stat, in order.
          type: array
          items:
            $ref: '#/components/schemas/DerivedStat'
        orc:
          description: The orc, unchanged.
          $ref: '#/components/schemas/OlogOrc'
    OlogDeriveRequest:
      type: object
      description: Work out derived stats
      required:
      - orc
      - stats
      properties:
        orc:
          description: An orc, such as one that `/orc` gave.
          anyOf:
          - $ref: '#/components/schemas/OlogOrcInput'
          - $ref: '#/components/schemas/OlogOrc'
            not: {}
        stats:
          description: The stats to work out.
          type: array
          items:
            $ref: '#/components/schemas/StatInput'
          minItems: 1
          maxItems: 50
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/OlogRules'
          - type: 'null'
      additionalProperties: false
    OlogLinks:
      type: object
      description: Where to get this orc again.
      required:
      - self
      properties:
        self:
          description: A GET that rebuilds this very orc.
          type: string
    OlogMember:
      type: object
      description: One orc of a warband.
      required:
      - orc
      - seed
      - summary
      - links
      properties:
        orc:
          description: The orc.
          $ref: '#/components/schemas/OlogOrc'
        seed:
          description: The seed that rebuilds it through `/orc`.
          type: string
        summary:
          description: The orc in a sentence.
          type: string
        links:
          description: Where to get it again.
          $ref: '#/components/schemas/OlogLinks'
    OlogOrc:
      type: object
      description: An OLOG orc. Send it back unchanged to any call that takes one.
      required:
      - virtues
      properties:
        name:
          description: Its name, if you gave one.
          type: string
        ref:
          description: Your own reference, untouched.
          type: string
        virtues:
          description: The virtues that it holds.
          type: array
          items:
            $ref: '#/components/schemas/Virtue'
        notes:
          description: Your own notes, untouched.
          type: string
    OlogOrcByPostRequest:
      type: object
      description: Roll an orc
      properties:
        name:
          description: Its name.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        erase:
          description: 'The virtue to erase, which must have been rolled. Default: the lowest.'
          anyOf:
          - type: string
            enum:
            - ACU
            - DIL
            - FOR
            - GRA
            - MIG
            - PAS
            - PRE
            - RES
            - SAG
            - WIT
            - ''
          - type: 'null'
        reroll:
          description: Roll again while the rules allow it, judging each set less its lowest. `erase` then applies.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        dice:
          description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
          anyOf:
          - $ref: '#/components/schemas/OlogOrcDice'
          - type: 'null'
        dice_only:
          description: 'Roll nothing: a face missing from `dice` is a 409 that names the die to roll next.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/OlogRules'
          - type: 'null'
      additionalProperties: false
    OlogOrcDice:
      type: object
      description: Faces rolled at the table, by purpose. They are used first, and the seed supplies the rest.
      properties:
        virtues:
          description: Faces for `virtues`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        ACU:
          description: Faces for `ACU`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        DIL:
          description: Faces for `DIL`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        FOR:
          description: Faces for `FOR`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        GRA:
          description: Faces for `GRA`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        MIG:
          description: Faces for `MIG`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        PAS:
          description: Faces for `PAS`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        PRE:
          description: Faces for `PRE`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        RES:
          description: Faces for `RES`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        SAG:
          description: Faces for `SAG`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
        WIT:
          description: Faces for `WIT`, in order.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -999
              maximum: 999
            maxItems: 200
          - type: 'null'
      additionalProperties: false
    OlogOrcInput:
      type: object
      description: An OLOG orc.
      properties:
        name:
          description: Its name, if you gave one.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        ref:
          description: Your own reference, untouched.
          anyOf:
          - type: string
            maxLength: 64
          - type: 'null'
        virtues:
          description: The virtues that it holds.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/VirtueInput'
            maxItems: 10
          - type: 'null'
        notes:
          description: Your own notes, untouched.
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      additionalProperties: false
    OlogOrcReply:
      type: object
      description: A newly rolled orc.
      required:
      - summary
      - orc
      - rolled
      - erased
      - may_reroll
      - rerolls
      - links
      - seed
      - rolls
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        orc:
          description: The orc, after erasing.
          $ref: '#/components/schemas/OlogOrc'
        rolled:
          description: Its virtues before erasing, in order of first appearance.
          type: array
          items:
            $ref: '#/components/schemas/RolledVirtue'
        erased:
          description: The id of the virtue erased. To choose, repeat the request with its seed and `erase`.
          type: string
        may_reroll:
          description: Whether its modifiers add up to less than 0.
          type: boolean
        rerolls:
          description: How many orcs `reroll` threw away first.
          type: integer
        links:
          description: Where to get it again.
          $ref: '#/components/schemas/OlogLinks'
        seed:
          description: The seed that gives this result again.
          type: string
        rolls:
          description: Every roll, in order.
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        unused_dice:
          description: Supplied faces that were not needed, by purpose.
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
    OlogRules:
      type: object
      description: House-rule options.
      properties:
        check_ties:
          description: 'Whether a d20 equal to the virtue value passes a check. Default: true.'
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
      additionalProperties: false
    OlogSheetReply:
      type: object
      description: An orc, checked and filled in.
      required:
      - summary
      - orc
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        orc:
          description: The whole orc.
          $ref: '#/components/schemas/OlogOrc'
    OlogSheetRequest:
      type: object
      description: Check and fill in an orc
      required:
      - orc
      properties:
        orc:
          description: An orc, such as one that `/orc` gave.
          anyOf:
          - $ref: '#/components/schemas/OlogOrcInput'
          - $ref: '#/components/schemas/OlogOrc'
            not: {}
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/OlogRules'
          - type: 'null'
      additionalProperties: false
    OlogTablesReply:
      type: object
      description: A game's tables.
      required:
      - summary
      - tables
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        tables:
          description: Every table and catalogue.
          type: array
          items:
            $ref: '#/components/schemas/Table'
    OlogWarbandByPostRequest:
      type: object
      description: Roll a warband
      properties:
        count:
          description: 'How many orcs. A larger count only adds members. Default: 5.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000
          - type: 'null'
        reroll:
          description: Roll again while the rules allow it, judging each set less its lowest. `erase` then applies.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        seed:
          description: 'The same seed and request give the same result, so each new roll needs a new one. Default: random.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
          - type: 'null'
        rules:
          description: House-rule options.
          anyOf:
          - $ref: '#/components/schemas/OlogRules'
          - type: 'null'
      additionalProperties: false
    OlogWarbandReply:
      type: object
      description: A newly rolled warband.
      required:
      - summary
      - members
      - seed
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        members:
          description: Its orcs.
          type: array
          items:
            $ref: '#/components/schemas/OlogMember'
        seed:
          description: The seed that gives this result again.
          type: string
    OpenChoice:
      type: object
      description: Something the player may choose, rolled for now. Repeat the request with its seed and this pin.
      required:
      - field
      - options
      - chosen
      properties:
        field:
          description: The pin that settles it.
          type: string
          enum:
          - armor
          - misc
          - staff_effect
        options:
          description: What may be chosen. A staff's effect may also be any text.
          type: array
          items:
            type: string
        chosen:
          description: What the dice chose.
          type: string
    Option:
      type: object
      description: A house rule that a table may switch in `rules`.
      required:
      - id
      - game
      - values
      - default
      - description
      properties:
        id:
          description: Its name in `rules`, and as a query parameter.
          type: string
        game:
          description: The game whose calls accept it.
          type: string
        values:
          description: What it may be, the default first.
          type: array
          items:
            anyOf:
            - type: string
            - type: boolean
        default:
          description: What it is when left out.
          anyOf:
          - type: string
          - type: boolean
        description:
          description: What it changes.
          type: string
    Orc:
      type: object
      description: A Grunt orc. Send it back unchanged to any call that takes one.
      required:
      - level
      - xp
      - kills
      - hp
      - max_hp
      - defense
      - strong
      - sharp
      - ego
      - weapons
      - armor
      - tools
      - idols
      - talents
      - derived
      properties:
        name:
          description: Earned at level 1, unless given sooner.
          type: string
        surname:
          description: Earned by its first natural 20 on an attack.
          type: string
        ref:
          description: Your own reference, such as a token's id. It comes back untouched.
          type: string
        level:
          description: Its level.
          type: integer
        xp:
          description: Total XP. Unless given, the least that its level needs.
          type: integer
        kills:
          description: Enemies killed. Unless given, the least that its level needs.
          type: integer
        hp:
          description: Hit points left. Unless given, all of them.
          type: integer
        max_hp:
          description: Hit points when unhurt. Unless given, the larger of `hp` and 5 + 3 × level.
          type: integer
        defense:
          description: The total that an enemy needs to hit it, before talents.
          type: integer
        strong:
          description: The bonus for melee attacks, and how many weapons it can hold.
          type: integer
        sharp:
          description: The bonus for ranged attacks, and how many tools it can hold.
          type: integer
        ego:
          description: Its idol dice, and how many idols it can hold.
          type: integer
        looks:
          description: What it looks like.
          $ref: '#/components/schemas/Looks'
        weapons:
          description: Weapons carried.
          type: array
          items:
            $ref: '#/components/schemas/Weapon'
        wielding:
          description: 'The id or name of the weapon in hand: the last used, else the first listed.'
          type: string
        armor:
          description: 'Armor worn: at most a set, a shield and a helmet.'
          type: array
          items:
            $ref: '#/components/schemas/Armor'
        tools:
          description: Tools carried.
          type: array
          items:
            $ref: '#/components/schemas/Tool'
        idols:
          description: Idols held. A staff is listed under weapons.
          type: array
          items:
            $ref: '#/components/schemas/Idol'
        talents:
          description: War Path talents.
          type: array
          items:
            $ref: '#/components/schemas/Talent'
        notes:
          description: 'Your own notes: loot, scars. They come back untouched.'
          type: string
        derived:
          description: What follows from the rest.
          $ref: '#/components/schemas/Derived'
    OrcInput:
      type: object
      description: 'A Grunt orc. Every field is optional, so `{"strong": 3}` is one, and so is any orc that we returned.'
      properties:
        name:
          description: Earned at level 1, unless given sooner.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        surname:
          description: Earned by its first natural 20 on an attack.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        ref:
          description: Your own reference, such as a token's id. It comes back untouched.
          anyOf:
          - type: string
            maxLength: 64
          - type: 'null'
        level:
          description: 'Its level. Default: 0.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 30
          - type: 'null'
        xp:
          description: Total XP. Unless given, the least that its level needs.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999999
          - type: 'null'
        kills:
          description: Enemies killed. Unless given, the least that its level needs.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 9999999
          - type: 'null'
        hp:
          description: Hit points left. Unless given, all of them.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        max_hp:
          description: Hit points when unhurt. Unless given, the larger of `hp` and 5 + 3 × level.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 999
          - type: 'null'
        defense:
          description: 'The total that an enemy needs to hit it, before talents. Default: 10.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 100
          - type: 'null'
        strong:
          description: 'The bonus for melee attacks, and how many weapons it can hold. Default: 1.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
        sharp:
          description: 'The bonus for ranged attacks, and how many tools it can hold. Default: 1.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
        ego:
          description: 'Its idol dice, and how many idols it can hold. Default: 1.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
        looks:
          description: What it looks like.
          anyOf:
          - $ref: '#/components/schemas/LooksInput'
          - type: 'null'
        weapons:
          description: Weapons carried.
          anyOf:
          - type: array
            items:
              anyOf:
              - type: string
                enum:
                - sword
                - battleaxe
                - maul
                - dagger
                - orcbow
                - crooked_staff
                - war_flail
                - greataxe
                - javelin
                - crossbow
                - unarmed
              - $ref: '#/components/schemas/WeaponChanges'
              - $ref: '#/components/schemas/HomebrewWeapon'
            maxItems: 50
          - type: 'null'
        wielding:
          description: 'The id or name of the weapon in hand: the last used, else the first listed.'
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        armor:
          description: 'Armor worn: at most a set, a shield and a helmet.'
          anyOf:
          - type: array
            items:
              anyOf:
              - type: string
                enum:
                - improvised
                - light
                - heavy
                - shield
                - helmet
              - $ref: '#/components/schemas/ArmorChanges'
              - $ref: '#/components/schemas/HomebrewArmor'
            maxItems: 50
          - type: 'null'
        tools:
          description: Tools carried.
          anyOf:
          - type: array
            items:
              anyOf:
              - type: string
                enum:
                - chain
                - net
                - shovel
                - bear_trap
                - dragons_dirt
                - caltrops
                - fire_pot
                - smoke_pot
                - grog
                - war_drum
              - $ref: '#/components/schemas/ToolChanges'
              - $ref: '#/components/schemas/HomebrewTool'
            maxItems: 50
          - type: 'null'
        idols:
          description: Idols held. A staff is listed under weapons.
          anyOf:
          - type: array
            items:
              anyOf:
              - type: string
                enum:
                - dillo_jerky
                - shrunken_goblin_head
                - boar_heart
                - screaming_skull
                - leech_jar
                - troll_knuckle
                - hangmans_knot
                - crows_eye
                - thunder_egg
                - witchs_ember
              - $ref: '#/components/schemas/IdolChanges'
              - $ref: '#/components/schemas/HomebrewIdol'
            maxItems: 50
          - type: 'null'
        talents:
          description: War Path talents.
          anyOf:
          - type: array
            items:
              anyOf:
              - type: string
                enum:
                - breaker
                - terror
                - exploding_damage
                - arsenal
                - retaliation
                - unkillable
                - knockback
                - reroll_ones
                - soft_step
                - deadeye
                - clean_shot
                - dirty_tricks
                - slippery
                - low_blow
                - wolf_stride
                - trapwise
                - black_tongue
                - zealot
                - dark_favor
                - steady_rite
                - hexed_blade
                - grave_hide
                - blood_feast
                - corpse_whisper
              - $ref: '#/components/schemas/TalentChanges'
              - $ref: '#/components/schemas/HomebrewTalent'
            maxItems: 50
          - type: 'null'
        notes:
          description: 'Your own notes: loot, scars. They come back untouched.'
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        derived:
          description: What follows from the rest. Worked out afresh, whatever is sent.
          anyOf:
          - type: object
            additionalProperties: true
          - type: 'null'
      additionalProperties: false
    PathEntry:
      type: object
      description: A War Path of your own to roll on.
      required:
      - path
      properties:
        path:
          description: A War Path of your own to roll on.
          $ref: '#/components/schemas/HomebrewPath'
      additionalProperties: false
    PlacedFoe:
      type: object
      description: The foe, and where.
      required:
      - foe
      properties:
        foe:
          description: The foe.
          anyOf:
          - type: string
            enum:
            - peasant
            - hound
            - guard
            - archer
            - soldier
            - priest
            - knight
            - wizard
          - anyOf:
            - $ref: '#/components/schemas/FoesInput'
            - $ref: '#/components/schemas/Foe'
              not: {}
        at:
          description: Its square, as `[column, row]`. If that is taken, it gets the nearest free one.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 2
            maxItems: 2
          - type: 'null'
      additionalProperties: false
    PlacedOrc:
      type: object
      description: The orc, and where.
      required:
      - orc
      properties:
        orc:
          description: The orc.
          anyOf:
          - $ref: '#/components/schemas/OrcInput'
          - $ref: '#/components/schemas/Orc'
            not: {}
        at:
          description: Its square, as `[column, row]`. If that is taken, it gets the nearest free one.
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -9999
              maximum: 9999
            minItems: 2
            maxItems: 2
          - type: 'null'
      additionalProperties: false
    PostedFoe:
      type: object
      description: A foe, and where it stands.
      required:
      - foe
      - at
      properties:
        foe:
          description: Its stats.
          $ref: '#/components/schemas/Foe'
        at:
          description: Its square on the map, as `[column, row]`.
          type: array
          items:
            type: integer
    Problem:
      type: object
      description: An error, as RFC 9457 lays it out.
      required:
      - type
      - title
      - status
      - code
      - detail
      properties:
        type:
          description: 'Always `about:blank`: `code` tells problems apart.'
          type: string
        title:
          description: The HTTP status in words.
          type: string
        status:
          description: The HTTP status.
          type: integer
        code:
          description: A stable name for the cause.
          type: string
        detail:
          description: What to change.
          type: string
        errors:
          description: 'On a 422: up to 20 faults.'
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
        action:
          description: 'In an encounter: the index of the action that was refused.'
          type: integer
        purpose:
          description: 'On `missing_die` and `no_such_face`: the key in `dice`.'
          type: string
        sides:
          description: 'On `missing_die` and `no_such_face`: the size of the die.'
          type: integer
        count:
          description: 'On `missing_die`: how many to roll.'
          type: integer
        needed:
          description: 'On `not_enough_xp`: the total that the level needs.'
          type: integer
    RaidOdds:
      type: object
      description: 'The chance of winning the route''s fights in a row on `auto`, with wounds carried and no rest, alarm or
        tricks.


        It is measured on trials that took no part in the tuning, and comes with its 95% Wilson interval.'
      required:
      - probability
      - low
      - high
      - trials
      properties:
        probability:
          description: The share of trials.
          type: number
        low:
          description: The bottom of the interval.
          type: number
        high:
          description: The top of the interval.
          type: number
        trials:
          description: The raids played.
          type: integer
    Raiding:
      type: object
      description: Whom the odds are for.
      required:
      - count
      - level
      - posted
      properties:
        count:
          description: How many orcs.
          type: integer
        level:
          description: Their level, or their mean level, rounded.
          type: integer
        posted:
          description: True for the `orcs` that were sent; false for an average over rolled warbands.
          type: boolean
    ReadyEncounter:
      type: object
      description: A body for `/encounter` that lacks only `orcs`.
      required:
      - foes
      - start
      - area
      - furniture
      - morale
      properties:
        foes:
          description: The defenders.
          type: array
          items:
            $ref: '#/components/schemas/PostedFoe'
        start:
          description: Where the orcs form up, by the plainest way in.
          type: array
          items:
            type: integer
        area:
          description: The place's squares.
          type: array
          items:
            type: integer
        furniture:
          description: Those that the map draws something on.
          type: array
          items:
            type: array
            items:
              type: integer
        morale:
          description: 'True: defenders may run.'
          type: boolean
        rules:
          description: The request's house rules, if it changed any.
          $ref: '#/components/schemas/Rules'
    Roll:
      type: object
      description: One roll, with every die that fell.
      required:
      - purpose
      - formula
      - sides
      - faces
      - dropped
      - total
      - supplied
      properties:
        purpose:
          description: 'What it was rolled for: its key in `dice`.'
          type: string
        formula:
          description: 'In VTT notation: `kh` and `kl` keep high and low, `r1` rerolls, `x` explodes.'
          type: string
        sides:
          description: The size of the dice.
          type: integer
        faces:
          description: Every face, in the order rolled.
          type: array
          items:
            type: integer
        dropped:
          description: Indexes of the faces that do not count.
          type: array
          items:
            type: integer
        total:
          description: The faces that count, plus the formula's modifier.
          type: integer
        supplied:
          description: How many of the faces, from the first, were the caller's.
          type: integer
        separate:
          description: True if each face is read by itself, so that the total means nothing.
          type: boolean
        overruled:
          description: Indexes of the faces whose result a pin replaced, if any.
          type: array
          items:
            type: integer
    RolledVirtue:
      type: object
      description: A virtue as it was rolled.
      required:
      - id
      - copies
      - sum
      - modifier
      properties:
        id:
          description: Its abbreviation.
          type: string
        copies:
          description: How many of the five d10s gave it.
          type: integer
        sum:
          description: The best three of its d6s.
          type: integer
        modifier:
          description: What that sum gives.
          type: integer
    Rules:
      type: object
      description: House-rule options.
      required:
      - xp_curve
      - war_path_limit
      - natural_20_hits
      - group_hd
      properties:
        xp_curve:
          description: '`flat`: each level after the first costs 1000 XP. `rising`: the step from L to L + 1 costs 1000 ×
            L.'
          type: string
          enum:
          - flat
          - rising
        war_path_limit:
          description: One War Path roll `per_level`, or only `once` in a career.
          type: string
          enum:
          - per_level
          - once
        natural_20_hits:
          description: If true, a natural 20 is always a clean hit, for foes too.
          type: boolean
        group_hd:
          description: Whether a group adds its `mean` or its `total` HD to its mean Defense.
          type: string
          enum:
          - mean
          - total
    Ruling:
      type: object
      description: Our reading of a rule where the game is silent or ambiguous.
      required:
      - id
      - game
      - ruling
      - reason
      - source
      properties:
        id:
          description: A stable id.
          type: string
        game:
          description: The game it belongs to.
          type: string
          enum:
          - grunt
          - olog
        ruling:
          description: What the service does.
          type: string
        reason:
          description: Why.
          type: string
        source:
          description: '`ruling` reads the text; `house` adds to it.'
          type: string
          enum:
          - ruling
          - house
    RulingsReply:
      type: object
      description: How the service reads both games.
      required:
      - summary
      - rulings
      - options
      properties:
        summary:
          description: What happened, fit for a chat window. `<` and `>` are shown as `‹` and `›`.
          type: string
        rulings:
          description: Each ruling and piece of house content, with its reason.
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
        options:
          description: Each house-rule option.
          type: array
          items:
            $ref: '#/components/schemas/Option'
    SheetLinks:
      type: object
      description: Where to see this orc.
      required:
      - portrait
      properties:
        portrait:
          description: Its portrait as SVG. Change `.svg` to `.png` for a PNG.
          type: string
    StatInput:
      type: object
      description: A derived stat, and the virtues that can apply to it.
      required:
      - name
      - virtues
      properties:
        name:
          description: What you call it.
          type: string
          maxLength: 64
          minLength: 1
          pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
        virtues:
          description: The virtues that apply. The best that the orc holds is used.
          type: array
          items:
            type: string
            enum:
            - ACU
            - DIL
            - FOR
            - GRA
            - MIG
            - PAS
            - PRE
            - RES
            - SAG
            - WIT
          maxItems: 50
        base:
          description: 'Its value before the modifier. Default: 0.'
          anyOf:
          - type: integer
            minimum: -999
            maximum: 999
          - type: 'null'
      additionalProperties: false
    SuccessChances:
      type: object
      description: The chance of a roll that simply works or does not.
      required:
      - success
      properties:
        success:
          description: That it works.
          $ref: '#/components/schemas/Chance'
    Table:
      type: object
      description: A table or catalogue, as the rules use it.
      required:
      - id
      - name
      - source
      - rows
      properties:
        id:
          description: The table's id.
          type: string
        name:
          description: Its heading.
          type: string
        source:
          description: The game that prints it, or `house` if we wrote it.
          type: string
          enum:
          - grunt
          - olog
          - house
          - custom
        rows:
          description: Its entries. Each has a `name` and a `source`, and the `faces` that give it if the table is rolled.
          type: array
          items:
            type: object
            additionalProperties: true
        die:
          description: What is rolled on it; absent for a catalogue.
          type: string
    Takings:
      type: object
      description: The XP to be had.
      required:
      - deed
      - loot
      - total
      properties:
        deed:
          description: For razing it, as the game prints.
          type: integer
        loot:
          description: For all the loot.
          type: integer
        total:
          description: Both together.
          type: integer
    Talent:
      type: object
      description: A War Path talent.
      required:
      - id
      - name
      - source
      - effects
      properties:
        id:
          description: Its id. Where two share one, it means the first.
          type: string
        name:
          description: Its display name.
          type: string
        path:
          description: The War Path that it comes from.
          type: string
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did.'
          type: string
          enum:
          - grunt
          - olog
          - house
          - custom
        description:
          description: What it is or does, in words.
          type: string
        effects:
          description: What the engine enforces. With none, it is left to the GM.
          type: array
          items:
            $ref: '#/components/schemas/Effect'
    TalentChanges:
      type: object
      description: Talent from the catalogue, with any changes. Its `source` stays that of the entry.
      required:
      - id
      properties:
        id:
          description: Its id in the catalogue.
          type: string
          enum:
          - breaker
          - terror
          - exploding_damage
          - arsenal
          - retaliation
          - unkillable
          - knockback
          - reroll_ones
          - soft_step
          - deadeye
          - clean_shot
          - dirty_tricks
          - slippery
          - low_blow
          - wolf_stride
          - trapwise
          - black_tongue
          - zealot
          - dark_favor
          - steady_rite
          - hexed_blade
          - grave_hide
          - blood_feast
          - corpse_whisper
        name:
          description: Its display name.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        path:
          description: The War Path that it comes from.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        effects:
          description: What the engine enforces. With none, it is left to the GM.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/EffectInput'
            maxItems: 4
          - type: 'null'
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did. Worked out afresh, whatever
            is sent.'
          anyOf:
          - type: string
            enum:
            - grunt
            - house
            - ''
          - type: 'null'
        description:
          description: What it is or does, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    Tool:
      type: object
      description: A tool.
      required:
      - id
      - name
      - source
      properties:
        id:
          description: Its id. Where two share one, it means the first.
          type: string
        name:
          description: Its display name.
          type: string
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did.'
          type: string
          enum:
          - grunt
          - olog
          - house
          - custom
        description:
          description: What it is or does, in words.
          type: string
        kind:
          description: Set on homebrew that `/gear` lists as dropped, so that it can be taken.
          type: string
          enum:
          - tool
        effects:
          description: What it does in an encounter. Absent, it is as the `gear_effects` table says.
          type: array
          items:
            $ref: '#/components/schemas/GearEffect'
    ToolChanges:
      type: object
      description: Tool from the catalogue, with any changes. Its `source` stays that of the entry.
      required:
      - id
      properties:
        id:
          description: Its id in the catalogue.
          type: string
          enum:
          - chain
          - net
          - shovel
          - bear_trap
          - dragons_dirt
          - caltrops
          - fire_pot
          - smoke_pot
          - grog
          - war_drum
        name:
          description: Its display name.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        effects:
          description: What it does in an encounter. Absent, it is as the `gear_effects` table says.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/GearEffectInput'
            maxItems: 2
          - type: 'null'
        kind:
          description: Set on homebrew that `/gear` lists as dropped, so that it can be taken. Worked out afresh, whatever
            is sent.
          anyOf:
          - type: string
            enum:
            - tool
            - ''
          - type: 'null'
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did. Worked out afresh, whatever
            is sent.'
          anyOf:
          - type: string
            enum:
            - grunt
            - house
            - ''
          - type: 'null'
        description:
          description: What it is or does, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    ToolEntry:
      type: object
      description: 'The tool: an id, an id with changes, or homebrew.'
      required:
      - tool
      properties:
        tool:
          description: 'The tool: an id, an id with changes, or homebrew.'
          anyOf:
          - type: string
            enum:
            - chain
            - net
            - shovel
            - bear_trap
            - dragons_dirt
            - caltrops
            - fire_pot
            - smoke_pot
            - grog
            - war_drum
          - $ref: '#/components/schemas/ToolChanges'
          - $ref: '#/components/schemas/HomebrewTool'
      additionalProperties: false
    Towngeon:
      type: object
      description: A human place to raid, keyed like a dungeon.
      required:
      - name
      - kind
      - seed
      - source
      - threat
      - raiders
      - hook
      - read_aloud
      - prize
      - twist
      - size
      - approaches
      - places
      - leader
      - alarm
      - route
      - complications
      - captives
      - aftermath
      - xp
      - odds
      properties:
        name:
          description: Its name.
          type: string
        kind:
          description: What kind of place it is.
          type: string
          enum:
          - village
          - settlement
          - castle
          - wizard_tower
        seed:
          description: With `kind`, it fixes the map and the places.
          type: string
        source:
          description: 'Always `house`: the game prints only the XP for the deed.'
          type: string
          enum:
          - house
        difficulty:
          description: What it was tuned for. Absent if `threat` was sent.
          type: string
          enum:
          - easy
          - fair
          - deadly
        threat:
          description: The strength of its garrison. Send it as `threat` to get this garrison again.
          type: integer
        raiders:
          description: Whom the odds are for.
          $ref: '#/components/schemas/Raiding'
        hook:
          description: Why raid it, to read aloud.
          type: string
        read_aloud:
          description: The first sight of it.
          type: string
        prize:
          description: What the orcs came for. It is in the last place of `route`.
          type: string
        twist:
          description: What the orcs do not know. One place's `notes` hold a clue.
          type: string
        size:
          description: The map's `[columns, rows]`.
          type: array
          items:
            type: integer
        approaches:
          description: Ways in. The first leads to the start of `route`.
          type: array
          items:
            $ref: '#/components/schemas/WayIn'
        places:
          description: The key, in the order of the map's numbers.
          type: array
          items:
            $ref: '#/components/schemas/KeyedPlace'
        leader:
          description: Who is in charge.
          $ref: '#/components/schemas/Leader'
        alarm:
          description: What raises the alarm, and who then comes.
          $ref: '#/components/schemas/Alarm'
        route:
          description: The ids of the places on the plainest way to the prize.
          type: array
          items:
            type: string
        complications:
          description: Four, to roll a d4 on when the orcs dawdle or the key says so.
          type: array
          items:
            type: string
        captives:
          description: Orcs who can replace the dead.
          type: array
          items:
            $ref: '#/components/schemas/Captive'
        aftermath:
          description: What follows.
          $ref: '#/components/schemas/Aftermath'
        xp:
          description: The XP to be had.
          $ref: '#/components/schemas/Takings'
        odds:
          description: The raiders' chance along the route.
          $ref: '#/components/schemas/RaidOdds'
    TowngeonLinks:
      type: object
      description: Where to see this Towngeon, and to get it again.
      required:
      - self
      - map
      - player_map
      - vtt
      - print
      - next
      properties:
        self:
          description: A GET that gives this Towngeon again. It cannot carry `orcs`, so after a POST of them it gives the
            same key and garrisons, but `odds` and the captives' XP for rolled orcs of that number and level.
          type: string
        map:
          description: The GM's map, as SVG. Change `.svg` to `.png` for a PNG.
          type: string
        player_map:
          description: The map with no keys, traps or secrets.
          type: string
        vtt:
          description: The players' map as a Universal VTT file.
          type: string
        print:
          description: '`self`, as a page to print.'
          type: string
        next:
          description: The raid that `aftermath` leads to, for as many orcs of this level.
          type: string
    ValueChance:
      type: object
      description: One bar of a distribution.
      required:
      - value
      - probability
      properties:
        value:
          description: A possible value.
          type: integer
        probability:
          description: Its chance, from 0 to 1.
          type: number
    Virtue:
      type: object
      description: A virtue that an orc holds.
      required:
      - id
      - name
      - modifier
      - value
      properties:
        id:
          description: Its abbreviation.
          type: string
        name:
          description: Its name.
          type: string
        modifier:
          description: From −3 to +3.
          type: integer
        value:
          description: '10 + 2 × modifier: the target of a check.'
          type: integer
    VirtueInput:
      type: object
      description: A virtue that an orc holds.
      required:
      - id
      - modifier
      properties:
        id:
          description: Its abbreviation, or its name.
          type: string
          enum:
          - ACU
          - DIL
          - FOR
          - GRA
          - MIG
          - PAS
          - PRE
          - RES
          - SAG
          - WIT
        modifier:
          description: Its modifier.
          type: integer
          minimum: -3
          maximum: 3
        name:
          description: Its name. Worked out afresh, whatever is sent.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        value:
          description: '10 + 2 × modifier: the target of a check. Worked out afresh, whatever is sent.'
          anyOf:
          - type: integer
            minimum: -99
            maximum: 99
          - type: 'null'
      additionalProperties: false
    Wave:
      type: object
      description: Defenders who leave their own place to answer the alarm. If they are already beaten, nobody comes.
      required:
      - origin
      - place
      - rounds
      - text
      - action
      properties:
        origin:
          description: The id of the place that they leave empty.
          type: string
        place:
          description: The id of the place where they arrive.
          type: string
        rounds:
          description: How long after the alarm.
          type: integer
        text:
          description: All that in words.
          type: string
        action:
          description: Adds them to the encounter of `place`.
          $ref: '#/components/schemas/Joining'
    WayIn:
      type: object
      description: An approach. One orc makes the save for all.
      required:
      - letter
      - place
      - text
      - save
      - success
      - failure
      - start
      properties:
        letter:
          description: Its letter on the GM's map.
          type: string
        place:
          description: The id of the place that it leads to.
          type: string
        text:
          description: How it goes.
          type: string
        save:
          description: Its save.
          $ref: '#/components/schemas/CalledSave'
        success:
          description: What comes of making it.
          type: string
        failure:
          description: What failing costs. Where the defenders act first, send `surprised` to `/encounter`.
          type: string
        start:
          description: Where the orcs come in, to use as the `start` of that place's `encounter`.
          type: array
          items:
            type: integer
    Weapon:
      type: object
      description: A weapon. A house weapon's description is a trick for the GM to judge, and changes no roll.
      required:
      - id
      - name
      - damage
      - hands
      - range
      - cleave
      - idol
      - source
      properties:
        id:
          description: Its id. Where two share one, it means the first.
          type: string
        name:
          description: Its display name.
          type: string
        damage:
          description: Its damage, such as `2d6`.
          type: string
        hands:
          description: 1 or 2. A shield gives nothing while two are in use.
          type: integer
        range:
          description: Its reach in feet. Over 5 is ranged.
          type: integer
        cleave:
          description: Whether a kill carries one damage die on to the next enemy.
          type: boolean
        idol:
          description: Whether it also counts as an idol, as the Crooked Staff does.
          type: boolean
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did.'
          type: string
          enum:
          - grunt
          - olog
          - house
          - custom
        description:
          description: What it is or does, in words.
          type: string
        effect:
          description: What it does when used as an idol.
          type: string
    WeaponChanges:
      type: object
      description: Weapon from the catalogue, with any changes. Its `source` stays that of the entry.
      required:
      - id
      properties:
        id:
          description: Its id in the catalogue.
          type: string
          enum:
          - sword
          - battleaxe
          - maul
          - dagger
          - orcbow
          - crooked_staff
          - war_flail
          - greataxe
          - javelin
          - crossbow
          - unarmed
        name:
          description: Its display name.
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$
          - type: 'null'
        damage:
          description: Its damage, such as `2d6`.
          anyOf:
          - type: string
            pattern: ^$|^[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:(?:[-+\u2010-\u2014\u2212]?[0-9]{1,3}[ \t\u00a0\u2000-\u200a\u202f\u3000]*\+[
              \t\u00a0\u2000-\u200a\u202f\u3000]*)?(?:(?:(?:[1-9]|1[0-9]|20)[ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9]|1[0-9]|20)|(?:[1-4][ \t\u00a0\u2000-\u200a\u202f\u3000]*)?[dDwW][
              \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[1-9][0-9]?|100|%))(?:[ \t\u00a0\u2000-\u200a\u202f\u3000]*(?:[-+\u2010-\u2014\u2212][
              \t\u00a0\u2000-\u200a\u202f\u3000]*){1,2}[0-9]{1,3}){0,3}|[0-9]{1,3})[ \t\u00a0\u2000-\u200a\u202f\u3000]*$
          - type: integer
            minimum: 0
            maximum: 999
          - type: 'null'
        hands:
          description: 1 or 2. A shield gives nothing while two are in use.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 2
          - type: 'null'
        range:
          description: Its reach in feet. Over 5 is ranged.
          anyOf:
          - type: integer
            minimum: 5
            maximum: 9999
          - type: 'null'
        cleave:
          description: Whether a kill carries one damage die on to the next enemy.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        idol:
          description: Whether it also counts as an idol, as the Crooked Staff does.
          anyOf:
          - type: boolean
          - type: integer
            enum:
            - 0
            - 1
          - type: 'null'
        effect:
          description: What it does when used as an idol.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
        source:
          description: '`grunt` if the game prints it, `house` if we wrote it, `custom` if you did. Worked out afresh, whatever
            is sent.'
          anyOf:
          - type: string
            enum:
            - grunt
            - house
            - ''
          - type: 'null'
        description:
          description: What it is or does, in words.
          anyOf:
          - type: string
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    WeaponEntry:
      type: object
      description: 'The weapon: an id, an id with changes, or homebrew.'
      required:
      - weapon
      properties:
        weapon:
          description: 'The weapon: an id, an id with changes, or homebrew.'
          anyOf:
          - type: string
            enum:
            - sword
            - battleaxe
            - maul
            - dagger
            - orcbow
            - crooked_staff
            - war_flail
            - greataxe
            - javelin
            - crossbow
            - unarmed
          - $ref: '#/components/schemas/WeaponChanges'
          - $ref: '#/components/schemas/HomebrewWeapon'
      additionalProperties: false
    Wear:
      type: object
      description: A piece of armor that lost a point of quality.
      required:
      - piece
      - quality
      - broke
      properties:
        piece:
          description: Its id.
          type: string
        quality:
          description: The quality that it has left.
          type: integer
        broke:
          description: Whether that is 0.
          type: boolean
