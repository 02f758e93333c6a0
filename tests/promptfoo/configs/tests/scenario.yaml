config: [{vars: {language: Thai, tone: loudly}}, {vars: {language: Zulu}}]
tests: [{vars: {word: sun}}]
