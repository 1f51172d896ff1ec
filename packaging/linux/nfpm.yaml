# The .deb. packaging/dist.sh sets the variables.
name: wooords
version: ${VERSION}
arch: ${GOARCH}
section: games
priority: optional
maintainer: The Wooords authors <maintainers@wooords.invalid>
license: MIT
description: |
  Word puzzle played with fridge magnets
  Nine magnets, one key letter, as many words as you can make. There are levels,
  a daily puzzle, a two-minute Jam and challenges to send to friends.

# The game loads these when it starts, so no tool can find them in the program.
depends:
  - libc6
  - libgl1
  - libx11-6
  - libxcursor1
  - libxext6
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxrender1
recommends:
  - ca-certificates
  - libasound2t64 | libasound2
  - xclip | xsel | wl-clipboard
  - xdg-utils

contents:
  - src: ${FOLDER}/wooords
    dst: /usr/bin/wooords
    expand: true
  - src: ${FOLDER}/LICENCES.txt
    dst: /usr/share/doc/wooords/copyright
    expand: true
  - src: packaging/linux/wooords.desktop
    dst: /usr/share/applications/wooords.desktop
    file_info: &readable { mode: 0644 }
  - src: internal/app/icon/rounded-48.png
    dst: /usr/share/icons/hicolor/48x48/apps/wooords.png
    file_info: *readable
  - src: packaging/icon/rounded-256.png
    dst: /usr/share/icons/hicolor/256x256/apps/wooords.png
    file_info: *readable
