demo.hello.profiles := small medium large
