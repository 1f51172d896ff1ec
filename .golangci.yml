version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - forbidigo
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    revive:
      rules:
        - name: blank-imports
        - name: context-as-argument
        - name: error-naming
        - name: error-return
        - name: error-strings
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: superfluous-else
        - name: var-naming
    depguard:
      # The order of imports, from the bottom. Of this module, a layer may import only what it lists.
      rules:
        base:
          <<: &layer
            list-mode: lax
            deny: [{ pkg: wooords, desc: "imports run one way: see docs/architecture.md" }]
          files: ["${base-path}/{assets,web,internal/cli,internal/jobs,internal/playername,internal/release,internal/seeded,internal/site}/**", "!$test"]
          allow: [wooords/internal/browser/download, wooords/internal/words/file]
        word-formats:
          <<: *layer
          files: ["${base-path}/{internal/words/file/**,internal/words/list/**,internal/words/inflect/**,internal/words/rude/**}", "!$test"]
          allow: [wooords/assets/words, wooords/internal/words/inflect, wooords/internal/words/list]
        dictionary:
          <<: *layer
          files: ["${base-path}/dictionary/**", "!$test"]
          allow: [wooords/assets/words, wooords/internal/words/file]
        words:
          <<: *layer
          files: ["${base-path}/{internal/words/cache/**,internal/words/chain/**,internal/words/definitions/**,internal/words/goal/**}", "!$test"]
          allow: [wooords/assets, wooords/dictionary, wooords/internal/words]
        puzzles:
          <<: *layer
          files: ["${base-path}/puzzles/**", "!$test"]
          allow: [wooords/assets/packs, wooords/dictionary, wooords/internal/seeded, wooords/internal/words/goal, wooords/internal/words/list]
        modes:
          <<: *layer
          files: ["${base-path}/{internal/rules/mode/**,internal/rules/challenge/**}", "!$test"]
          allow: [wooords/dictionary, wooords/puzzles]
        game:
          <<: *layer
          files: ["${base-path}/game/**", "!$test"]
          allow: [wooords/dictionary, wooords/puzzles, wooords/internal/rules/mode, wooords/internal/words/chain, wooords/internal/words/goal, wooords/game]
        rules:
          <<: *layer
          files: ["${base-path}/{internal/rules/**,net/protocol/**}", "!$test"]
          allow: [wooords/dictionary, wooords/puzzles, wooords/game, wooords/internal/playername, wooords/internal/rules]
        save:
          <<: *layer
          files: ["${base-path}/{internal/save/**,internal/clientkey/**}", "!$test"]
          allow: [
            wooords/dictionary, wooords/puzzles, wooords/game, wooords/internal/rules, wooords/net/protocol,
            wooords/internal/save
          ]
        session:
          <<: *layer
          files: ["${base-path}/{internal/session/**,internal/platform/**}", "!$test"]
          allow: [
            wooords/dictionary, wooords/puzzles, wooords/game, wooords/internal/rules, wooords/internal/jobs,
            wooords/internal/playername, wooords/internal/save, wooords/internal/words/definitions
          ]
        client:
          <<: *layer
          files: ["${base-path}/net/client/**", "!$test"]
          allow: [
            wooords/dictionary, wooords/puzzles, wooords/game, wooords/internal/rules, wooords/net/protocol,
            wooords/internal/save, wooords/internal/clientkey, wooords/internal/browser/jsvalue
          ]
        server:
          <<: *layer
          files: ["${base-path}/net/server/**", "!${base-path}/net/server/internal/store/storetest/**", "!$test"]
          allow: [
            wooords/assets/packs, wooords/dictionary, wooords/puzzles, wooords/game, wooords/internal/rules,
            wooords/internal/words, wooords/internal/cli, wooords/internal/clientkey, wooords/net/protocol,
            wooords/internal/playername, wooords/net/server, wooords/internal/site
          ]
        sound:
          <<: *layer
          files: ["${base-path}/{audio/**,internal/soundfile/**}", "!$test"]
          allow: [wooords/internal/jobs, wooords/internal/soundfile, wooords/audio]
        ui-drawing:
          <<: *layer
          files: ["${base-path}/{ui/internal/geom/**,ui/internal/input/**,ui/internal/layered/**,ui/internal/canvas/**,ui/internal/markup/**,ui/internal/theme/**,ui/internal/art/**,ui/internal/phrase/**,ui/internal/magnets/**}", "!$test"]
          allow: [
            wooords/dictionary, wooords/puzzles, wooords/game, wooords/internal/words/rude, wooords/internal/words/definitions,
            wooords/ui/internal/geom, wooords/ui/internal/layered, wooords/ui/internal/canvas, wooords/ui/internal/markup, wooords/ui/internal/theme
          ]
        ui-scenes:
          <<: *layer
          files: ["${base-path}/{ui/internal/scene/**,ui/internal/view/**,ui/internal/route/**}", "!$test"]
          allow: [
            wooords/dictionary, wooords/puzzles, wooords/game, wooords/internal/rules, wooords/net/protocol,
            wooords/internal/platform, wooords/ui/internal/geom, wooords/ui/internal/input, wooords/ui/internal/layered,
            wooords/ui/internal/canvas, wooords/ui/internal/markup, wooords/ui/internal/theme,
            wooords/ui/internal/art, wooords/ui/internal/phrase, wooords/ui/internal/scene
          ]
        ui-stage:
          files: ["${base-path}/ui/internal/{online,stage}/**", "!$test"]
          deny:
            - { pkg: wooords/ui/internal/door, desc: scenes import the stage }
            - { pkg: wooords/ui/internal/menu, desc: scenes import the stage }
            - { pkg: wooords/ui/internal/screens, desc: scenes import the stage }
        ui-screens:
          files: ["${base-path}/ui/internal/{menu,screens/lobby,screens/parts,screens/play,screens/progress,screens/settings,screens/social}/**", "!$test"]
          deny:
            - { pkg: wooords/ui/internal/door, desc: a view reaches the door only by events }
            - { pkg: wooords/ui/internal/magnets, desc: a view reaches the door only by events }
        ui-door:
          files: ["${base-path}/ui/internal/door/**", "!$test"]
          deny:
            - { pkg: wooords/ui/internal/menu, desc: the door knows of no view }
            - { pkg: wooords/ui/internal/screens, desc: the door knows of no view }
        below-wiring:
          files: ["${base-path}/{ui,cmd,tools,internal/browser,internal/generate}/**", "!$test"]
          deny:
            - { pkg: wooords/internal/app, desc: only an entry point imports the wiring }
        only-the-server:
          files: ["$all", "!${base-path}/{net/server,cmd/wooords-server}/**", "!$test"]
          deny:
            - { pkg: wooords/net/server, desc: only wooords-server links the server and its databases }
        only-builders:
          # The kit is the builders' command line.
          files: ["$all", "!${base-path}/{internal/generate,internal/testkit,cmd/wooords-kit,tools}/**", "!$test"]
          deny:
            - { pkg: wooords/internal/generate, desc: neither the game nor the server carries a builder }
        only-tests:
          # The guest is a build of the game that only tests make.
          files: ["$all", "!${base-path}/{internal/testkit,net/server/internal/store/storetest}/**", "!${base-path}/internal/app/*_guest.go", "!$test"]
          deny:
            - { pkg: wooords/internal/testkit, desc: nothing that ships imports a test's helper }
        headless:
          files:
            - "${base-path}/{dictionary,puzzles,game,net,cmd,ui/internal/geom,ui/internal/magnets}/**"
            - "${base-path}/internal/{words,rules,save,session,generate}/**"
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: this code must run without a display }
            - { pkg: wooords/internal/platform, desc: this code must run without a display }
            - { pkg: wooords/ui$, desc: this code must run without a display }
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^rand\.(N|Int|IntN|Uint64|Float64|Perm|Shuffle)$
          pkg: ^math/rand
          msg: take chance from the stage's Random, so that a seed replays a game
        - pattern: ^(dictionary\.Embedded|definitions\.Book\.Senses)$
          msg: use the game's dictionary, which is mapped, since this unpacks another
  exclusions:
    generated: strict
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        path-except: ^(ui/internal|internal/session)/
      - linters: [forbidigo]
        path: _test\.go$
        text: unpacks another

formatters:
  enable: [gofmt]
