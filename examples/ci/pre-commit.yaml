# .pre-commit-config.yaml. It needs a folder named waivers, and a baseline in the repository:
#   mkdir -p waivers && touch waivers/.gitkeep
#   diki-functions scan --from . --waivers waivers --output baseline.json
repos:
  - repo: https://github.com/OWNER/diki-functions
    rev: v0.3.0
    hooks:
      - id: diki-functions
        args: [--waivers, waivers, --baseline, baseline.json, --fail-on, medium]
