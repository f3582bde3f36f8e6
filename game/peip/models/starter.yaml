# A model as an agent: give this file's name wherever an agent is named. Only `model` is needed.
version: 1
model: $model # as its server knows it
address: # such as http://127.0.0.1:11434/v1; left blank, it is OPENAI_BASE_URL
key_variable: # the variable that holds the key; OPENAI_API_KEY if the address is blank too

input: # text, picture, or [text, picture]; left blank, text wherever that can tell the game
prompt: # your own opening words; the rules and the form of a reply always follow them
history: 4 # earlier observations, each with its answer
structured: yes # sends the schema of a legal answer, if the server takes one
sampling: # passed on as it is
  temperature: 0.7
  max_tokens: 300

clock: waiting # the world stops while it thinks; under running, its answer lands late
interval: 1 s # of game time, from one question to the next
patience: 120 s # for each attempt at a call

prices: # for a million tokens, as in {input: 0.15, output: 0.60}
caps: {calls: 5000} # or tokens, or cost: for one match, or one command of the lab
