type: object
required: [city]
properties: {city: {type: string}}
