# One entry a compute capability. `min_driver` is the first Linux branch; `max_driver` the last.
# `boards` lists GPUs that need a later Linux driver than their architecture does, and `arm_boards` those sold only
# with an Arm CPU. `jetpacks` gives the CUDA of each JetPack that shares its toolkit with Arm servers; no other runs conda-forge's.
- cc: 3.5
  family: Kepler
  max_driver: 470
  names: [K20, K20c, K20m, K20X, K20Xm, K40, K40c, K40m, GTX 780, GTX 780 Ti, GTX TITAN, GTX TITAN Black, GTX TITAN Z, Quadro K5200, Quadro K6000]
  source: NVIDIA's list of legacy CUDA GPUs
  confidence: documented
- cc: 3.7
  family: Kepler
  max_driver: 470
  names: [K80]
  source: nixpkgs cuda.nix
  confidence: documented
- cc: 5.0
  family: Maxwell
  max_driver: 580
  names: [GTX 750, GTX 750 Ti, GTX 850M, GTX 950M, GTX 960M, 940M, 940MX, MX130, M10, Quadro K620, Quadro K1200, Quadro K2200, Quadro M1000M, Quadro M1200, Quadro M2000M, GTX 745, 830M, 840M, 930M, 930MX, Quadro M500M, Quadro M520, Quadro M600M, Quadro M620, Quadro M3000M, Quadro M4000M, Quadro M5000M]
  source: NVIDIA's list of legacy CUDA GPUs; the MX chips by their family
  confidence: documented
- cc: 5.2
  family: Maxwell
  max_driver: 580
  names: [GTX 950, GTX 960, GTX 970, GTX 980, GTX 980 Ti, GTX 965M, GTX 970M, GTX 980M, GTX TITAN X, Quadro M2000, Quadro M4000, Quadro M5000, Quadro M6000, M4, M40, M60, M6, Quadro M2200]
  source: NVIDIA's list of legacy CUDA GPUs
  confidence: documented
- cc: 5.3
  family: Maxwell
  jetson: true
  names: [Jetson Nano, Jetson TX1, Tegra X1]
  source: NVIDIA's list of legacy CUDA GPUs
  confidence: documented
- cc: 6.0
  family: Pascal
  max_driver: 580
  names: [P100, Quadro GP100]
  source: NVIDIA's list of legacy CUDA GPUs
  confidence: documented
- cc: 6.1
  family: Pascal
  max_driver: 580
  names: [GT 1030, GTX 1050, GTX 1050 Ti, GTX 1060, GTX 1070, GTX 1070 Ti, GTX 1080, GTX 1080 Ti, TITAN X (Pascal), TITAN Xp, MX150, MX250, MX350, P4, P6, P40, Quadro P400, Quadro P520, Quadro P600, Quadro P620, Quadro P1000, Quadro P2000, Quadro P2200, Quadro P3200, Quadro P4000, Quadro P5000, Quadro P6000, MX230, MX330, Quadro P500, Quadro P3000, Quadro P4200, Quadro P5200]
  source: NVIDIA's list of legacy CUDA GPUs; the MX chips by their family
  confidence: documented
- cc: 6.2
  family: Pascal
  jetson: true
  names: [Jetson TX2, Tegra X2]
  source: NVIDIA's list of legacy CUDA GPUs
  confidence: documented
- cc: 7.0
  family: Volta
  max_driver: 580
  names: [V100, V100S, TITAN V, Quadro GV100]
  source: NVIDIA's list of legacy CUDA GPUs
  confidence: documented
- cc: 7.2
  family: Volta
  jetson: true
  names: [Jetson AGX Xavier, Jetson Xavier NX]
  source: NVIDIA's list of legacy CUDA GPUs
  confidence: documented
- cc: 7.5
  family: Turing
  names: [GTX 1630, GTX 1650, GTX 1650 Ti, GTX 1650 SUPER, GTX 1660, GTX 1660 Ti, GTX 1660 SUPER, RTX 2060, RTX 2060 SUPER, RTX 2070, RTX 2070 SUPER, RTX 2080, RTX 2080 SUPER, RTX 2080 Ti, TITAN RTX, MX450, MX550, Quadro RTX 3000, Quadro RTX 4000, Quadro RTX 5000, Quadro RTX 6000, Quadro RTX 8000, T4, T4G, Quadro T400, Quadro T500, Quadro T550, Quadro T600, Quadro T1000, Quadro T1200, Quadro T2000, T400E, CMP 30HX, CMP 40HX, CMP 50HX]
  source: NVIDIA's list of CUDA GPUs; the rest by their PCI ids in the open kernel modules' README
  confidence: documented
- cc: 8.0
  family: Ampere
  min_driver: 450
  names: [A100, A30, A800, A800 Active, AX800]
  boards: {A30: 460.73.01}
  source: NVIDIA's MIG guide; the rest by their PCI ids in the open kernel modules' README
  confidence: documented
- cc: 8.6
  family: Ampere
  min_driver: 455
  names: [RTX 2050, RTX 3050, RTX 3050 Ti, RTX 3060, RTX 3060 Ti, RTX 3070, RTX 3070 Ti, RTX 3080, RTX 3080 Ti, RTX 3090, RTX 3090 Ti, MX570, RTX A400, RTX A500, RTX A1000, RTX A2000, RTX A3000, RTX A4000, RTX A4500, RTX A5000, RTX A5500, RTX A6000, A2, A10, A10G, A16, A40, A10M, RTX A4000H, MX570 A, CMP 70HX, CMP 90HX]
  source: NVIDIA's list of CUDA GPUs; the rest by their PCI ids in the open kernel modules' README
  confidence: documented
- cc: 8.7
  family: Ampere
  jetson: true
  names: [Jetson AGX Orin, Jetson Orin NX, Jetson Orin Nano]
  jetpacks: {7.2: 13.2}
  source: NVIDIA's list of CUDA GPUs; JetPack is as reported in roboflow/inference#2531
  confidence: documented
- cc: 8.9
  family: Ada
  min_driver: 520
  names: [RTX 4050, RTX 4060, RTX 4060 Ti, RTX 4070, RTX 4070 SUPER, RTX 4070 Ti, RTX 4070 Ti SUPER, RTX 4080, RTX 4080 SUPER, RTX 4090, RTX 4090 D, RTX 500 Ada, RTX 1000 Ada, RTX 2000 Ada, RTX 3000 Ada, RTX 3500 Ada, RTX 4000 Ada, RTX 4500 Ada, RTX 5000 Ada, RTX 5880 Ada, RTX 6000 Ada, L2, L4, L20, L40, L40S, RTX 2000E Ada, RTX 3050 A]
  source: NVIDIA's list of CUDA GPUs; the rest by their PCI ids in the open kernel modules' README
  confidence: documented
- cc: 9.0
  family: Hopper
  min_driver: 520
  names: [H100, H200, GH200, H20, H800]
  arm_boards: [GH200]
  boards: {H20: 535.161.07, H200: 550.90.07}
  source: NVIDIA's list of CUDA GPUs and MIG guide; the H800 by its PCI id
  confidence: documented
- cc: 10.0
  family: Blackwell
  min_driver: 570.26
  min_windows_driver: 570.65
  names: [B100, B200, GB200]
  arm_boards: [GB200]
  boards: {B200: 570.86.15, GB200: 570.124.04}
  source: NVIDIA's list of CUDA GPUs; the drivers are from the open kernel modules' README; the B100 is in neither
  confidence: documented
- cc: 10.3
  family: Blackwell
  min_driver: 580
  names: [B300, GB300]
  arm_boards: [GB300]
  boards: {B300: 580.82.07}
  source: NVIDIA's list of CUDA GPUs and MIG guide
  confidence: documented
- cc: 10.7
  family: Rubin
  min_driver: 615
  names: []
  source: PTX ISA 9.4 release history
  confidence: documented
- cc: 11.0
  family: Blackwell
  jetson: true
  names: [Jetson AGX Thor, Jetson T4000, Jetson T5000]
  jetpacks: {7.0: 13.0, 7.1: 13.0, 7.2: 13.2}
  source: NVIDIA's list of CUDA GPUs; JetPack is as reported in roboflow/inference#2531
  confidence: documented
- cc: 12.0
  family: Blackwell
  min_driver: 570.26
  min_windows_driver: 570.65
  names: [RTX 5050, RTX 5060, RTX 5060 Ti, RTX 5070, RTX 5070 Ti, RTX 5080, RTX 5090, RTX 5090 D, RTX PRO 500 Blackwell, RTX PRO 1000 Blackwell, RTX PRO 2000 Blackwell, RTX PRO 3000 Blackwell, RTX PRO 4000 Blackwell, RTX PRO 4500 Blackwell, RTX PRO 5000 Blackwell, RTX PRO 6000 Blackwell, RTX PRO 6000 Blackwell Server, RTX 6000D]
  boards: {RTX PRO 6000 Blackwell: 570.133.07, RTX PRO 6000 Blackwell Server: 575.57.08}
  source: NVIDIA's list of CUDA GPUs; the rest, and the drivers, by their PCI ids in the open kernel modules' README
  confidence: documented
- cc: 12.1
  family: Blackwell
  min_driver: 580
  names: [GB10, DGX Spark]
  arm_boards: [GB10, DGX Spark]
  source: NVIDIA's list of CUDA GPUs; the open kernel modules' README
  confidence: documented
