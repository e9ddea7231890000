export default function App() {
  return (
    <header>
      <h1>合租账本</h1>
    </header>
  )
}
