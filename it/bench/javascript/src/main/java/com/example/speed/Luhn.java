package com.example.speed;

import org.apache.hadoop.hive.ql.exec.UDF;

/** Whether a card number's check digit is right. */
public class Luhn extends UDF {
  public Boolean evaluate(String number) {
    if (number == null) {
      return null;
    }
    int sum = 0;
    boolean doubled = false;
    for (int i = number.length() - 1; i >= 0; i--) {
      char c = number.charAt(i);
      if (c >= '0' && c <= '9') {
        int digit = doubled ? 2 * (c - '0') : c - '0';
        sum += digit > 9 ? digit - 9 : digit;
        doubled = !doubled;
      }
    }
    return sum % 10 == 0;
  }
}
