name: gridencoder
origin: user
note: It has no release there, and is the folder gridencoder of ashawkey/torch-ngp.
memory_gb: 3
source: ashawkey/torch-ngp b6e0804
confidence: measured
