apiVersion: v2
name: referee
description: A rules-checking and scoring REST service for turn-based board games
type: application
version: 1.1.0
appVersion: "1.1.0"
kubeVersion: ">=1.27.0-0"
keywords: [board-games, rest, redis]
