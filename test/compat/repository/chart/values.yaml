image: registry.example/ledger:1.0
