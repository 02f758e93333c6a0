shop: bakery
message: From a file
