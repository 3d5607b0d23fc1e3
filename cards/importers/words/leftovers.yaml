# The marks of other tools, as patterns.
leftovers:
  # Marks that should never print, under the format that would have read them, if there is one.
  marks:
    foundry: ['@[A-Z]\w{2,20}\[', '\[\[/\w+', '&Reference\[']
    5etools: ['\{@\w+', '#\$\w+']
    homebrewery:
      - '\{\{[a-z][\w,:]*'
      - '\\(?:page|column)\b'
      - '\$\[[^\[\]]{1,60}\]'
      - ':[a-z]{2,3}_\w{1,40}:'
      - '(?<=\w)\^{1,2}[^\s^]{1,20}\^{1,2}'
    mediawiki: ['\{\| ', "'''\\w", '\{\{[A-Z]\w*', '(?<!\S)={2,6} ?\w[^=]{0,80}={2,6}(?!\S)']
    markdown:
      - '\[\[[^\[\]]{1,80}\]\]'
      - '\bdice: ?\['
      - '(?<![\w*])\*{2,3}[^\s*][^*]{0,200}(?<=\S)\*{2,3}(?!\*)'
      - '(?<![\w*)\]])\*[^\W\d_][^*]{1,200}(?<=\S)\*(?![\w*])'
      - '(?<!\w)_{1,2}[^\W\d_][^_]{1,80}(?<=\S)_{1,2}(?!\w)'
      - '~~[^\s~][^~]{0,80}~~'
      - '\]\((?:[^\s()]{0,200}[./#][^\s()]{1,200}|[^\s()]{0,200}\))'
      - '```'
      - '(?<!\S)#{2,6} (?=\w)'
      - '\| ?:?-{3,}:? ?\|'
    html:
      - '</[A-Za-z][\w:]{0,20}>'
      - '<(?:br|hr|p|div|span|td|tr|li|img)\b[^<>]{0,80}>'
      - '<[a-z][\w:]{0,20} [\w:-]{1,30}="'
      - '<!--'
      - '&(?:[A-Za-z]{2,8}|#[0-9]{2,5}|#x[0-9A-Fa-f]{2,5});'
    none:
      - '\[/(?i:[biu]|h[1-4]|url|table|td|size|color|list|quote|spoiler)\]'
      - '\^{3,}|~{4,}|={4,}'
      - '(?<![:\\])\\n(?![a-z]+\\)'
      - '\\u[0-9a-fA-F]{4}|\\[a-z]{2,20}\{'
      - '\{\{ ?[\w.#/]|\{%|<%|\$\{\w'
      - '\[object Object\]|\ufffd'

  # What stands for a word, a figure or an icon, so that something must print in its place.
  stand-ins:
    - '\{@[^{}]{0,2000}\}'
    - '(?:[@&]\w{3,20}|\$)\[(?:[^\[\]]|\[[^\[\]]{0,100}\]){0,500}+\](?:\{[^{}]{0,500}\})?'
    - '!?\[\[(?:[^\[\]]|\[[^\[\]]{0,100}\]){0,500}+\]\](?:\{[^{}]{0,500}\})?'
    - '\{\{[^{}\x1e]{0,500}\}\}'
    - ':[a-z]{2,3}_\w{1,40}:'
    - '`dice[^`|]{0,200}`'
    - '!\[[^\[\]]{0,200}\]\([^()]{0,2000}\)'
    - '<img\b[^<>]*+>|<(?:i|span) class=[^<>]{0,100}(?:\bfa-|icon|dice|die\b)[^<>]{0,100}></(?:i|span)>'
  # The figure in a stand-in that must print. Where there is a label or a choice of parts, none need.
  figures:
    - '\{@\w+ [^|{}0-9]*([0-9]+)[^|{}]*\}'
    - '@Check\[.*\bdc:([0-9]+)\b.*\]'
    - '\[\[/\w+ (?:[^\[\]=0-9]*|[^\[\]]*\bdc=)([0-9]+)[^\[\]]*\]\]'

  # What only styles the text, and may stand inside a word.
  styles: ['</?(?i:[biu]|em|strong|font|a|span)\b(?![^<>]{0,200}(?:super|sub)\b)[^<>]{0,2000}>', '\*\*|''''''',
    '\\(?=[^\w\s])']
  # What else is for a program.
  syntax:
    - '</?[A-Za-z!?][^<>]{0,2000}>'
    - '\]\([^()]{0,500}(?:\([^()]{0,100}\)[^()]{0,100})?\)|\]\[[^\[\]]{0,100}\]'
    - '\{[@{]?[^\s{}]{1,200}|\{:? ?[.#\w-]+[^{}]{0,200}\}'
    - '\[[!^][^\[\]]{1,60}\]|(?<!\S)\^[\w-]+|(?<!\S)#[^\W\d][\w/-]*'
    - '(?<![^\x1e\n]) *\$?\[[^\[\]]{1,60}\]: [^\x1e\n]*'
    - '!import-table-item --[^\x1e]{1,200}?(?= --)|!import-table [^\x1e]*| --[0-9]{1,9}(?: --[^\x1e]{0,500})? *(?![^\x1e])'
    - '\b[^\W\d_]{1,40}- *[\x1e\n] *[^\W\d_]+'  # a word split over two lines, which may be joined or not
    - '\Asep=.|<%%[0-9]+%%>|(?<![^\x1e\n])(?:collapse|icon|color): [^\x1e\n]*|`dice[^`]{0,200}`'
    - '(?:```|~~~)[^\x1e\n]*|\\(?:page|column)\w*|\\n|__[A-Z]+__|~~[A-Z]+~~'
    - '\b(?:https?|data|file):\S+|\b[\w-]{1,30}=(?:"[^"]{0,500}"|[^\s|]+)'
