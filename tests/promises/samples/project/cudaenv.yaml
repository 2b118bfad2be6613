gpu:
- a100
pkg:
- tiny-source
- ./mine
env:
- DEBUG=1
torch: none
platform: linux-64
