// What a user would write in place of each function here, with rows to time both on. Arguments and
// results are in BigQuery's encodings: a scalar function gets an INT64 as a string, an aggregate
// as a BigInt. In the rows, a BigInt stands for an INT64.
const WORDS = 'The quick brown Fox jumps over a lazy Dog near 42 Café tables'.split(' ');
const word = i => WORDS[i * 7 % WORDS.length];
const words = (i, count) => Array.from({ length: count }, (_, k) => word(i + k * k));

const BY_HAND = {
  mask_email: {
    row: i => [` ${word(i)}.${word(i + 3)}${i}@Example.COM`],
    run(address) {
      if (address === null) return null;
      const text = address.trim(), at = text.indexOf('@');
      return at < 1 ? text : text[0] + '***' + text.slice(at).toLowerCase();
    }
  },
  slug: {
    row: i => [words(i, 6).join(' ') + '!'],
    run: title => title === null ? null : title.toLowerCase().replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '')
  },
  campaign: {
    row: i => [`https://example.com/${word(i)}/${i}?utm_source=mail&utm_${i % 4 ? 'campaign' : 'term'}=${word(i + 1)}#top`],
    run: url => url?.match(/[?&]utm_campaign=([^&#]*)/)?.[1] ?? null
  },
  distance: {
    row: i => [words(i, 3).join(' '), words(i + 1, 3).join(' ')],
    run(a, b) {
      if (a === null || b === null) return null;
      const row = [];
      for (let j = 0; j <= b.length; j++) row.push(j);
      for (let i = 1; i <= a.length; i++) {
        let diagonal = row[0];
        row[0] = i;
        for (let j = 1; j <= b.length; j++) {
          const change = diagonal + (a.charCodeAt(i - 1) === b.charCodeAt(j - 1) ? 0 : 1);
          diagonal = row[j];
          row[j] = Math.min(change, row[j] + 1, row[j - 1] + 1);
        }
      }
      return row[b.length];
    }
  },
  fnv: {
    row: i => [words(i, 4).join(' ')],
    run(text) {
      if (text === null) return null;
      let hash = 0xcbf29ce484222325n;
      for (let i = 0; i < text.length; i++) {
        hash = BigInt.asIntN(64, (hash ^ BigInt(text.charCodeAt(i))) * 0x100000001b3n);
      }
      return String(hash);
    }
  },
  haversine: {
    row: i => [i % 90 + 0.1234, i % 170 - 0.4321, 51.5072, -0.1276],
    run(lat1, lon1, lat2, lon2) {
      const r = Math.PI / 180;
      const a = Math.sin((lat2 - lat1) * r / 2) ** 2
        + Math.cos(lat1 * r) * Math.cos(lat2 * r) * Math.sin((lon2 - lon1) * r / 2) ** 2;
      return 12742 * Math.asin(Math.sqrt(a));
    }
  },
  ip_number: {
    row: i => [`${i % 223 + 1}.${i * 7 % 256}.${i * 13 % 256}.${i * 29 % 256}`],
    run: address => address === null ? null : address.split('.').reduce((n, part) => n * 256 + parseInt(part), 0)
  },
  parameters: {
    row: i => [words(i, 5).map((each, k) => `key${k}=${each}`).join('&')],
    run(query) {
      if (query === null) return null;
      const map = new Map();
      for (const pair of query.split('&')) {
        const equals = pair.indexOf('=');
        if (equals > 0) map.set(pair.slice(0, equals), pair.slice(equals + 1));
      }
      return Array.from(map, ([key, value]) => ({ key, value }));
    }
  },
  add_days: {
    row: i => [`20${10 + i % 20}-0${1 + i % 9}-${10 + i % 18}`, BigInt(i % 400)],
    run(day, days) {
      const date = new Date(day);
      date.setUTCDate(date.getUTCDate() + Number(days));
      return date.toISOString().slice(0, 10);
    }
  },
  not_blank: {
    row: i => [words(i, 10).map((each, k) => k % 4 ? each : ' ')],
    run: list => list?.filter(each => each !== null && each.trim() !== '') ?? null
  },
  words: {
    row: i => [words(i, 8).join(' ')],
    run: text => text === null ? [] : text.split(/\s+/).map((word, position) => ({ position, word }))
  },
  luhn: {
    row: i => [`4${i * 7919 % 900 + 100} ${i * 31 % 9000 + 1000} 1234 ${i + 5000}`],
    run(number) {
      if (number === null) return null;
      let sum = 0, doubled = false;
      for (let i = number.length - 1; i >= 0; i--) {
        let digit = number.charCodeAt(i) - 48;
        if (digit < 0 || digit > 9) continue;
        if (doubled) digit *= 2;
        sum += digit > 9 ? digit - 9 : digit;
        doubled = !doubled;
      }
      return sum % 10 === 0;
    }
  },
  commonest: {
    row: i => [words(i, 12)],
    run(list) {
      if (list === null) return null;
      const counts = new Map();
      let best = null, most = 0;
      for (const each of list) {
        const count = (counts.get(each) ?? 0) + 1;
        counts.set(each, count);
        if (count > most) {
          most = count;
          best = each;
        }
      }
      return best;
    }
  },
  initials: {
    row: i => [words(i, 4).join(' ')],
    run: name => name === null ? null : name.split(' ').filter(Boolean).map(each => each[0].toUpperCase() + '.').join('')
  },
  sorted_tags: {
    row: i => [words(i, 8)],
    run: tags => tags === null ? null : [...tags].sort().join(',')
  },
  squares: {
    row: i => [BigInt(i * 1009)],
    initialState: () => ({ sum: 0n }),
    aggregate(state, value) {
      state.sum = BigInt.asIntN(64, state.sum + value * value);
    },
    finalize: state => state.sum
  }
};
