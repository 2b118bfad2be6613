name: sam-2
origin: user
note: It has no release there, and is developed in facebookresearch/sam2.
imports: [sam2._C, sam2]
memory_gb: 3
# Otherwise its setup.py hides a failed compile, and installs it without its kernel.
settings: {env: {SAM2_BUILD_ALLOW_ERRORS: "0"}}
source: facebookresearch/sam2 2b90b9f
confidence: measured
