drop_delivery(ARGV[1])
