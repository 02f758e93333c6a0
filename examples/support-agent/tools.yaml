- type: function
  function:
    name: get_order
    description: Look up an order's item and status.
    parameters:
      type: object
      properties:
        id: {type: string, description: The order number.}
      required: [id]
- type: function
  function:
    name: refund
    description: Pay the price of an order back to the customer.
    parameters:
      type: object
      properties:
        id: {type: string, description: The order number.}
      required: [id]
