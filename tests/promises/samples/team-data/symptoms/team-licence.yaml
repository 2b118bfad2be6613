explanation: The team's licence server gave no licence.
fix: Ask for one.
symptoms:
  - says: ['no licence for team-ops']
