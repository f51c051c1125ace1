"""What `import sparrow` offers: a small, lasting face over the engine, the rules and the bots."""
