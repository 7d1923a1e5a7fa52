def output = new File(basedir, 'target/bigquery')
def functions = new groovy.json.JsonSlurper().parse(new File(output, 'report.json')).functions

assert functions*.target == ['sql'] * 7
assert functions*.routines.flatten()*.check*.status == ['passed'] * 7
assert new File(output, 'functions/shout.sql').text
    .contains("IF(s IS NULL, ERROR('NullPointerException'), CONCAT(hive_udfs.`h2b_upper`(s), '!'))")
