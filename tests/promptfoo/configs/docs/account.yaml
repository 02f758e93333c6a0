plan: gold
seats: 3
