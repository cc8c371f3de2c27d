# These look for their tools when they run, so that a build folder made without them can be tested.
foreach name : ['completion', 'includes', 'install', 'translations', 'validators']
  test(
    'data/' + name,
    find_program('test-@0@.sh'.format(name)),
    env: test_env,
    protocol: 'tap',
    timeout: 120,
    depends: [cli, editor, catalogues, translated_data, schemas, manual],
  )
endforeach
